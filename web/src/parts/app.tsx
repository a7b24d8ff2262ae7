/** The home-screen app: how this browser adds it, and when a parent is shown the way. */
import { computed, signal } from "@preact/signals";
import { transport } from "#transport";
import { isApp, isApple } from "../base/browser";
import { t } from "../base/messages";
import { go, route } from "../base/routes";
import { isBoolean, stored } from "../base/storage";
import { lazy } from "../client/lazy";
import { Button } from "../kit/ui/Button";

/** Chromium's offer to install the app. It can be taken up once. */
const offer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);
const added = signal(isApp());

if (transport.device) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer.value = event as typeof offer.value;
  });
  addEventListener("appinstalled", () => {
    added.value = true;
  });
}

/** How the app is added here. Null in the app itself, and where there is no way. */
export const way = computed(() => {
  const { userAgent, maxTouchPoints } = navigator;
  if (!transport.device || added.value) return null;
  if (offer.value) return "offer";
  if (/iPhone/.test(userAgent)) return /CriOS/.test(userAgent) ? "share-above" : "share-below";
  // An iPad calls itself a Macintosh.
  if (isApple() && /iPad|Macintosh/.test(userAgent)) return maxTouchPoints ? "share-above" : "dock";
  return /Android/.test(userAgent) ? "menu" : null;
});

const seen = stored("app-guide", false, isBoolean);
const asked = signal(false);

export function openGuide(): void {
  asked.value = true;
}

function closeGuide(): void {
  seen.value = true;
  asked.value = false;
}

function takeOffer(): void {
  offer.value?.prompt();
  offer.value = null;
  closeGuide();
}

const Guide = lazy(async () => (await import("./AppGuide")).AppGuide);

/** The guide opens by itself once: at home, or on Apple's devices at set-up, where a link may lead. */
export function AppGuideWhenDue() {
  const [screen] = route.value;
  const isFirstVisit = !seen.value && (!screen || (screen === "setup" && isApple()));
  if (!way.value || !(asked.value || isFirstVisit)) return null;
  return <Guide way={way.value} onAdd={takeOffer} onClose={closeGuide} />;
}

/** Leads to the app. In an iPad's app, which starts empty, it leads to the browser's games. */
export function AppButton({ hasGames }: { hasGames: boolean }) {
  if (way.value) return <Button icon="device" label={t("app-add")} onClick={openGuide} />;
  if (!transport.device || !isApple() || !isApp() || hasGames) return null;
  return <Button icon="open" label={t("app-bring-games")} onClick={() => go("parent", "games")} />;
}
