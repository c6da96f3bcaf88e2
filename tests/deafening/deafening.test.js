// One process, so that the scenes share a server. Each file also runs alone.

import './voice.scene.js';
import './way-out.scene.js';
import './outage.scene.js';
import './restart.scene.js';
