import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./shell/App";
import { language } from "./shell/language";
import { keepOffline } from "./shell/offline";
import { isDark } from "./shell/theme";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

// A file dropped beside its target would replace the page, and with it the visitor's work.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

render(<App />, document.getElementById("app")!);

// It fetches the whole site, so the first page goes first.
setTimeout(() => void keepOffline().catch(console.warn), 2000);
