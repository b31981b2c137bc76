/** The service worker. It stores the whole site, and takes over from an older one when `updates.ts` says so. */

import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';
import { setCatchHandler } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope & Pick<Window, 'addEventListener'> & { skipWaiting(): void };

// The build puts the list of files here. No other address is answered: a subfolder may hold other pages.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });

// A stored file may be deleted, by the browser or by another worker of the site. Workbox then fetches it
// again, but refuses it if the host has a newer one. The game must load all the same.
setCatchHandler(({ request }) => fetch(request));

clientsClaim();
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
