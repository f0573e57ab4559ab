// The script of report.html starts here.

import { showBasket } from "./basket.js";
import { showChanges } from "./changes.js";
import { restoreDecisions } from "./decisions.js";
import { showDoubts } from "./doubts.js";
import { linkOverview } from "./overview.js";
import { showSuggestions } from "./suggestions.js";
import { showTree } from "./tree.js";

restoreDecisions();
showTree();
linkOverview();
showDoubts();
showSuggestions();
showChanges();
showBasket();
