// Runs before the page is first drawn, so it must stay tiny.

import { recallTheme } from "./platform/theme";

recallTheme();
