import { render } from "preact";

import { App } from "./App";
import { HALL_ADDRESS } from "./hall/channel";
import { Hall } from "./hall/Hall";
import { openStore } from "./store/store";

// A file that is dropped beside its place would otherwise replace the page.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

const root = document.getElementById("page");
// An older browser is left with the notice that the page starts with.
if (root && "DecompressionStream" in window && "WebAssembly" in window) {
  root.replaceChildren();
  if (location.hash === HALL_ADDRESS) render(<Hall />, root);
  else void openStore().then((store) => render(<App store={store} />, root));
}
