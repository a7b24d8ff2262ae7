import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";

let route = signal<string[]>([]);
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Opens the site at a route, and gives the way to make a new version arrive. */
async function openSite(...path: string[]) {
  vi.resetModules();
  route = signal(path);
  vi.doMock("../../base/routes", () => ({ route }));
  let sharers = 0;
  async function request(_: string, { mode }: LockOptions, use: (granted: boolean) => unknown) {
    if (mode !== "shared") return use(sharers === 0);
    sharers++;
    await use(true);
    sharers--;
  }
  const registration: { installing?: object; waiting?: object; onupdatefound?(): void } = {};
  const serviceWorker = { ready: Promise.resolve(registration), addEventListener() {} };
  vi.stubGlobal("navigator", { serviceWorker, locks: { request } });
  vi.stubGlobal("location", new URL("https://family.test/"));
  (await import("./offline")).keepOffline(signal({}));
  await settle();

  return async () => {
    const worker = Object.assign(new EventTarget(), { postMessage: vi.fn() });
    registration.installing = worker;
    registration.onupdatefound?.();
    registration.waiting = worker;
    worker.dispatchEvent(new Event("statechange"));
    await settle();
    return worker;
  };
}

test("a version that arrives while the tab idles at home takes over at once", async () => {
  const worker = await (await openSite())();
  expect(worker.postMessage).toHaveBeenCalledWith("take-over");
});

test("a version that arrives during a game waits for the home screen", async () => {
  const worker = await (await openSite("room", "a"))();
  expect(worker.postMessage).not.toHaveBeenCalled();
  route.value = [];
  await settle();
  expect(worker.postMessage).toHaveBeenCalledWith("take-over");
});
