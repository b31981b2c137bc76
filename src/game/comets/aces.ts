export const ACES: Readonly<Record<string, string>> = {};
