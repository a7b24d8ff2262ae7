/** Choosing among a device's voices, whose names, tags and flags differ from browser to browser. */

export type Voice = Pick<
  SpeechSynthesisVoice,
  "name" | "voiceURI" | "lang" | "localService" | "default"
>;

/** Apple's joke voices and its oldest ones. Their names are translated, but not their URIs. */
const NOVELTY =
  /speech\.synthesis\.voice\.(?!alex|.*premium)|^(albert|bad news|bahh|bells|boing|bubbles|cellos|fred|good news|jester|junior|kathy|organ|ralph|superstar|trinoids|whisper|wobble|zarvox)\b/i;
/** Apple's Eloquence family and eSpeak: clear, but robotic. */
const ROBOTIC = /eloquence|espeak|^(eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i;
/** What a name or URI says of the quality. Most say nothing, which counts as 0. */
const GRADES: [RegExp, number][] = [
  [ROBOTIC, -2],
  [/super-compact/i, -1],
  [/premium|natural|neural/i, 2],
  [/enhanced/i, 1],
];

/** Android writes `en_GB`, and Firefox on it `deu-DEU-f00`. */
function readTag(tag: string): { language?: string; region: string } {
  const [language = "", region = ""] = tag.split(/[-_]/);
  try {
    return { language: new Intl.Locale(language).language, region: region.toUpperCase() };
  } catch {
    return { region: "" };
  }
}

type Browser = Pick<Navigator, "userAgent" | "platform" | "maxTouchPoints">;

/**
 * Whether a voice is known to send nothing over the network. Chromium on Android calls every voice
 * local, and on a large tablet it passes for Linux with a touch screen.
 */
export function isOnDevice(voice: Voice | undefined, browser: Browser): boolean {
  const linuxTablet = browser.platform.startsWith("Linux") && browser.maxTouchPoints > 0;
  return Boolean(voice?.localService) && !browser.userAgent.includes("Android") && !linuxTablet;
}

/** What counts for a voice, the weightiest first. */
function merits(voice: Voice, regions: readonly string[]): number[] {
  const is = (kind: RegExp) => kind.test(voice.name) || kind.test(voice.voiceURI);
  const { region } = readTag(voice.lang);
  const place = regions.findIndex((wanted) => region.startsWith(wanted));
  return [
    +!is(NOVELTY),
    +voice.localService,
    GRADES.find(([kind]) => is(kind))?.[1] ?? 0,
    place < 0 ? -regions.length : -place,
    +voice.default,
  ];
}

/** The best voice for a language. `preferred` are the browser's languages, for their regions. */
export function bestVoice<V extends Voice>(
  voices: readonly V[],
  code: string,
  preferred: readonly string[],
): V | undefined {
  const { language, region: usual = "" } = new Intl.Locale(code).maximize();
  const own = preferred.map(readTag).filter((tag) => tag.language === language);
  const regions = [...own.map(({ region }) => region), usual].filter(Boolean);
  const ranked = voices
    .filter((voice) => readTag(voice.lang).language === language)
    .map((voice) => ({ voice, merits: merits(voice, regions) }))
    .sort((a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0);
  return ranked[0]?.voice;
}
