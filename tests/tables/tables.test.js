// One process, so that the scenes share a server. Each file also runs alone.

import './omok.scene.js';
import './bad-clicks.scene.js';
import './holdem.scene.js';
import './restart.scene.js';
