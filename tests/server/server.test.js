// One process, so that the scenes share a server. Each file also runs alone.

import './arriving.scene.js';
import './chat.scene.js';
import './commands.scene.js';
import './scoreboard.scene.js';
import './wire.scene.js';
