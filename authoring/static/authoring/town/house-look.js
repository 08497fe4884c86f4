// A house is drawn on the same pad as a figure.

import "../pouch/drawing-pad.js";
