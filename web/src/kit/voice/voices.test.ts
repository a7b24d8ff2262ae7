import { expect, test } from "vitest";
import { bestVoice, isOnDevice, type Voice } from "./voices";

function voice(name: string, lang: string, more: Partial<Voice> = {}): Voice {
  return { name, voiceURI: name, lang, localService: true, default: false, ...more };
}

/** WebKit calls every voice local and default. */
const apple = (name: string, lang: string, uri: string) =>
  voice(name, lang, { voiceURI: `com.apple.${uri}`, default: true });

/** The choice must not depend on the order of the list. */
function best(voices: Voice[], language: string, preferred: string[] = []) {
  const name = bestVoice(voices, language, preferred)?.name;
  expect(bestVoice([...voices].reverse(), language, preferred)?.name).toBe(name);
  return name;
}

test.each([
  ["de", "deu-DEU-f00"],
  ["da", "dan-DNK-default"],
  ["nl", "nld-NLD"],
  ["en", "en_GB"],
  ["it", "IT"],
])("%s is spoken by a voice tagged %s", (language, tag) => {
  expect(best([voice("other", "sv-SE"), voice("nameless", ""), voice("it", tag)], language)).toBe(
    "it",
  );
});

test("no voice of another language is used", () => {
  expect(best([voice("english", "en-GB", { default: true })], "da")).toBeUndefined();
});

test("an ordinary Apple voice beats the novelty and Eloquence ones, whatever they are called", () => {
  const voices = [
    apple("Brutte notizie", "en-US", "speech.synthesis.voice.BadNews"),
    apple("Nonna", "en-US", "eloquence.en-US.Grandma"),
    voice("Zarvox", "en-US"),
    voice("Eddy (English (United States))", "en-US"),
    apple("Daniel", "en-GB", "voice.super-compact.en-GB.Daniel"),
  ];
  expect(best(voices, "en", ["en-US"])).toBe("Daniel");
});

test("a downloaded voice beats the compact one", () => {
  const voices = ["compact", "enhanced", "premium"].map((grade) =>
    apple(`Anna ${grade.length}`, "de-DE", `voice.${grade}.de-DE.Anna`),
  );
  expect(bestVoice(voices, "de", [])).toBe(voices[2]);
  expect(bestVoice(voices.slice(0, 2), "de", [])).toBe(voices[1]);
});

test("a voice on the device beats a finer one that would send the names away", () => {
  const online = voice("Christel Online (Natural)", "da-DK", { localService: false });
  expect(best([online, voice("Helle", "da-DK")], "da")).toBe("Helle");
  expect(best([online], "da")).toBe(online.name);
});

test("the family's own region comes first, and then the language's usual one", () => {
  const voices = ["de-AT", "de-CH", "de-DE"].map((tag) => voice(tag, tag));
  expect(best(voices, "de", ["fr-CH", "de-AT"])).toBe("de-AT");
  expect(best(voices, "de", ["en-GB"])).toBe("de-DE");
});

test.each([
  ["an iPad", "Mozilla/5.0 (Macintosh)", "MacIntel", 5, true],
  ["a Linux laptop", "Mozilla/5.0 (X11; Linux x86_64)", "Linux x86_64", 0, true],
  ["an Android television", "Mozilla/5.0 (Linux; Android 10; K)", "Linux armv81", 0, false],
  ["a large Android tablet", "Mozilla/5.0 (X11; Linux x86_64)", "Linux armv81", 5, false],
])(
  "on %s, whether a voice that is called local is believed",
  (_, userAgent, platform, maxTouchPoints, believed) => {
    const browser = { userAgent, platform, maxTouchPoints };
    expect(isOnDevice(voice("local", "en-GB"), browser)).toBe(believed);
    expect(isOnDevice(voice("cloud", "en-GB", { localService: false }), browser)).toBe(false);
    expect(isOnDevice(undefined, browser)).toBe(false);
  },
);
