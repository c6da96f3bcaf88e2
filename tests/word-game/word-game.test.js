// One process, so that the scenes share a server. Each file also runs alone.

import './countdown.scene.js';
import './rejected-word.scene.js';
import './undecided-ballot.scene.js';
import './outsiders.scene.js';
import './passing.scene.js';
import './guessing.scene.js';
import './quick.scene.js';
import './latecomers.scene.js';
import './disconnect.scene.js';
import './unlinked.scene.js';
import './two-rooms.scene.js';
import './secrecy.scene.js';
import './hostile-words.scene.js';
