// Reads the balls out.

/** Only one on this device will do, as any other would be sent the words. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const primary = (code: string): string | undefined => code.toLowerCase().split(/[-_]/)[0];
  const voices = "speechSynthesis" in window ? speechSynthesis.getVoices() : [];
  const suited = voices.filter((voice) => voice.localService && primary(voice.lang) === primary(language));
  return suited.find((voice) => voice.lang === navigator.language) ?? suited[0];
}

export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
