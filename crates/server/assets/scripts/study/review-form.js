// The page on which a game is pasted for review.

import { find } from "../dom.js";
import { loadWhatIsPasted } from "./paste.js";

loadWhatIsPasted("/review", () => find("#shape", HTMLSelectElement).value);
