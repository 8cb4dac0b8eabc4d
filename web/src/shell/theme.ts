import { signal } from "@preact/signals";
import { store, stored } from "./storage";

const system = matchMedia("(prefers-color-scheme: dark)");
const preferred = (): boolean => (stored("theme") ?? (system.matches ? "dark" : "")) === "dark";

export const isDark = signal(preferred());
system.addEventListener("change", () => (isDark.value = preferred()));

export function switchTheme(): void {
  isDark.value = !isDark.value;
  store("theme", isDark.value ? "dark" : "light");
}
