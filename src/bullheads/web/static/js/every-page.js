// The scripts of every page, which the server sends as one.

import "./bull-card.js";
import "./languages.js";
import "./upgrades.js";
