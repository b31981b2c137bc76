export * from './bot-playback.ts';
