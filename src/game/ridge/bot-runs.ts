/** Each trial's bots' runs as replays, lowest first. `npm run aces` adds to this file, and replaces nothing. */

// biome-ignore format: generated
export const BOT_RUNS: Readonly<Record<string, readonly string[]>> = {
  'low-road': [
    'B003x2-rt-low-roadR0006bKMO4vDtveBQXLe9m7pMv13hc3RsoJFh2KLgVcGvzOgEm5rjbCwU7nLuIbs1RUtngUemplf5SDfMF5fSRNn2zHP3nd9cmTDViI1LpuR5Ep4t1NB00keny3',
    'B003t2-rt-low-roadR00048OC4gU6jSHtDJmjNBko5hCuHlD6k0V8PHqnheBVsLb8jY6sNIz8R4LpRNhwEk86nQ6fjVb2JJRpep4w1c8ciYbRrvmS7RwuYGqLVvONgGte0fuxmf2',
    'A003w2_rt-low-road_16gz_qp_2ry_HYpBCgAgDMPaOjsYePH_j3WO0kNIIi8sZs_aCzgkbQ5LrIAhASLGVzCzm_8HNpqeuco6mbuqmYmkChmb6ZIqnJmcmZ27S6rlnWmqCg17b9zbl',
  ],
  'air-mail': [
    'B00462-rt-air-mailR000PGUwNYtAySk5MU6kG5qqgXaSL1EbFkkI3HRLjclu0cEl1E0527tXysf0Lj971O5yC8jEGMWvwzJLcHOiyKZjL5s6478SXLc9751wN3eovYjVrCUTlmNOKuiKz0ogbm9d',
    'B004a2-rt-air-mailR000Pvf73tkflsvBYYJSS0tvitsYGKkadL8rvdExb4fWrtkO2uxBjUhD6xy7CgjIuJPbdSBJYgtJnibIc9OBVRYuRhNMvzCLT7O0ZnMuOlSLR0Q9ciD2rZUEkU30c8Dlt1xecmzj',
    'A004b2_rt-air-mail_qdu_sr_1e2ntq_Y-NjYGBktFUBEgaGTEwMylwMvEyMYkCSQZmblYGFj4VFmFtckIGBQZKbhYWRgVdElIWZmZOHgRcAZrqZMKxZssqwOa_ALAmryZRJGeScopmcXMOZ-bk02gmexw',
  ],
  'gold-run': [
    'B003q2-rt-gold-runR000KCPfZDzXOlmrYPFYXjPAdiNNW3s8fl5yIavdaPAMWmoFB083qsGL2NTrr7r8eRzAbLtg2pYDx56o5SQDHKbtWwbJzkm2B18Sm0DM3PXyL1rsftd5',
    'B003b2-rt-gold-runR000s2HaGu4IivIq8e7wQb0JIO3R8QDI3rzk3CBiELtXd6WPwHxy0Zy14dVoWWnCSdWAJvmtx3CnXPJDSXF6pMOlDE5mIO1ht9qem',
    'A003m2_rt-gold-run_1og3_ri_2z2_FcXBDQAgCATBO0GP8MCfXdl_O-Imm5kBkLcvMTR-3CwIgMb0pnSWpyNpZg9mupnTmUwZosycXqpbmUmdmZlroAm7kLwL0bjatyq',
  ],
  'upside-down': [
    'B003y2-rt-upside-downR001r3LpQVOVR23k4L0NqAVDe8ShWKHGcevAx2Hd4lVlTRy8MaRH9QsTqJRjD3t7lWI1Oj8K05A4PhZ2he4zsXP0NgsVS6moZPweyBZi92aflT4Hub0hd6qes',
    'B004h2-rt-upside-downR000r50KKIKTKdJk12DWQk6WHBE7fz3WlzUzxQGfFL5Qf2AoNcW9Cn7mqTxiCQBPcofJy8GUp9LvkpABgBjH0RlgPXTAnsaahuRbLLkGBtKzr0xbrCfVVSo3JL3gIqnTibFAk0b1osa6',
    'A004c2_rt-upside-down_lno_u4_31a_HcnBDcAgDATBW5Iz2JGiKIXRfzkgXvOYmUXxK1WtkVt6_7whgkopXmPC8n0BCpsxbD-Szi1im7aTldfKpqLJSWmcmZmF2W-ZnKqq2eyZqZma_mqaLJud137gcpu',
  ],
  'needlepoint': [
    'B004t2-rt-needlepointR000oyf8jkAZ2wtvKBkNPOaLohrnHv6kPkZ797U0mSFLovuqX49oR5ogTIPg0POmXLHsjkttebzsOBlc8z1IbGiGlsPDqKSAdTLHLzR33yoEzAuuz7qPuikDgy2t0ed5P2NohYWQAelgwEOGE1c4c7rb',
    'B004t2-rt-needlepointR001BeFs0Tzqz0acP3NqlESMyXif7D9C33qstae0B9uNfMjJJrLex1fmxyvwXKDmoveUOFcyIcyUCj6cBwa9sxvLd5VbhuAsW8w5yJXpqrAKDLe9uXC9MTG2UECb99NdK95LFa5BQvR4GhA231samo22',
    'A004x2_rt-needlepoint_dha_14i_p6m_BcBBDoAgDATAXaulqUow6AWC8UbiSf7_OceeCe1Oq1I9Hp_RQqgbK7rTFyQJ-fSZIraD1IvMUfoAtbEMWKrlhan-hqp1pZmaA5HLnrAZuZmaKas-npmcs_k6m-jalZmoTZovFJms01rjzu8',
  ],
  'old-mountain': [
    'B005i2-rt-old-mountainR001thOb4vxupEffCXc6niRt4jo938ybpaabq1wR2EN9uBNWD9ZWxrXzu5rMCSuim4FYXkjb2IxKjKQWn5UAUMc4SCQPKccvBrIUT6JSkwTgYup4GQpFaVqUxJy3MoiMdiLiCV7gmNXb5V3yvrsuMfrArNj9BNidGGDPLURmD102w2x9',
    'B00622-rt-old-mountainR002yfCOLuFcyQgg5pXJ81Zo6OvzSi02zfP9vcX5XIUZY5rwRFpN7ayuQrcEhf910h6edY2GUqtUc1iGBubuvVmmafaQc7SPds8S8RjXtmHK3E5NTcb6Vx52y3vgDzFqg9k8sATDs1BKBzjCq0x4QTvRi1hupsaa8itVAj6VibrNN-EyJzrFbI3sLyuuf1bm80ks',
    'A005k2_rt-old-mountain_5cf_18x_p6m_FcsxDoAgEATAW0_WIHC5QIg2VlrY-Awr__8fQz0Z-C1SvugKeYq1ngTA1kgNs86w8lLOyGXNV6aqMA3tDhtP6B6ykHuajFarAgd_RrA5mp7ZKuWSqdmlmqramjCzCpmZrpqcmZmKa9WoSuSqtpmckkkLsJmZCw14z6s7i',
  ],
  'dry-tank': [
    'B004a2-rt-dry-tankR000S9BLHxWFpSbvk3JZAcIOTh6qJDsF6Wi7QdZU1g7xi2FQ29SYOnG1Ls93IHVCfceZRwK93Q6toUnt6OYAyC8JkespEymDTKQseua3NYrAqwlWEt9tIlFzDj5dmZmIb1w5t5va',
    'B00472-rt-dry-tankR0023JkDjJEWdrGOQFQ3ByeD9kipj9aUwdGp4QaKhBh9nW7J0pwOxE3bJg3W5Q9gN9r6xlDe4sNYMlTRaMFOn65zpfeKUld5nCaXco59FpaFJ5MDKjONjc7JaO5ksb1bktb95',
    'A003x2_rt-dry-tank_yl6_sj_1e6_DcqxDcAwDANBvmlRUBUj2X_XuD_qlR11H808cFREmg1ycMNO8SEp9JVoYde64ge2wayVBZgm9BmufJmQ7p6QuZkLybydKRuQ7Zn7ucmt1e38pjv',
  ],
  'stepping-stones': [
    'B004d2-rt-stepping-stonesR000fWFHPhylehBDYHRSZvUGot9x3GvLZbFG9h9bejOLO36pibHczIe1aV0yoAXBDMNKmeliWK4o4iiwKKPoB9bI5ptoECFZDLq0qN6nKKyTk21cHnfcxntBy39go12m76wx',
    'B004i2-rt-stepping-stonesR002HvSxbDhrCm9wSAUPlLEqRV9P4y56nItqKoMlucCgnHAI7Gfjf1CLHfaStAoTogQ46DyVsV8jJr1G1GcpXEyKgF13Afl46h6zxw2RG4LmpHMeNJD8MCXrBw8ovD8l9h0alrkv8',
    'A00482_rt-stepping-stones_q0r_rf_9am_LclBCoAwFEPBl8avjaWoeP-7itDFrKaeYek6uDVL2MBwJNHtuZ9Ja4L84jWd1Ib1fnag-bgKOamemdmdobkqm6JK8cz5tpkLvJ-biabArpkC0a3v8wg',
  ],
  'crosswind': [
    'B00472-rt-crosswindR000MoVb0XdXlmYnNvMPqfvG3ZkdU0A6x1jRbhZr3dFOtKOBdZbwJw8GJQTigtkZyGRhr9V0gSBbARcjap9JBG8mw24GK4YFgt7E4r4LD08f1v0LOLtOKYOI3ehB91mm6yjx',
    'B004c2-rt-crosswindR002gn9xQJfxFLTFYqdiRtZaaEN98a2rOb05rvLx8czv4oqqwu6c55coGDnOweAkEGmi79Aot3TpJgxOqHPjLKmAVKIqhpTNbtsVwzLSjaSjOlk6ycUEVJDNmNkLRcpRZB1vvxohi',
    'A00422_rt-crosswind_17he_t3_2z2_DcjJEYAgEAXR39MgVLmdMAbzj1Cv74XKBK6hKyvw4K4mlv1w5rdRJDeTFG0jNvvZPp2eGbvp15vpmlr5ktqZmp6x2ak6mamRkr2rmbnqCQk09ykre3',
  ],
  'rockfall': [
    'B00372-rt-rockfallR000bDY3jl0dLGf3mDSOi8UjTtK1aUTAj1VWjeTInJNqsfy6F1LrTjHmLkf5rtACQH4xTuh8GHb0UrPOSw21pgx4ox07jv9uo',
    'B002u2-rt-rockfallR00089rdJgMKIeSwDMhgBjEfTNpaDhAcGR7WINretqexUR2P9om6rU635C08n45pmMaONiyhjiaaH10nvsdh',
    'A003w2_rt-rockfall_e1k_u3_9am_DcohFoAwDATRDLtNkwcCgcQi8Nz_bNT_JxNdRUdAHGBLd9A6rR5RpJtP9bLE8MauOX-umRullpnZkJzbX7yTrRmalZ6dqjScn6rK5po1hvx143',
  ],
  'keyholes': [
    'A004k2_rt-keyholes_r9m_vy_ise_FcpBCoAwEAPApE2zuIsVoQcPgg_w__8T7-NzkFNQUA6Qfe1KalZGwNXXK9j4ieveWrtUgEYKx0MSjfwAVpoZqqmbqamZ3BmbMtLJ6XmYmampnOmQmZCR2Quc0bzLqQ01rbwgj1',
  ],
  'the-snake': [
    'B00422-rt-the-snakeR00078gYJYwugIfPaRZQN6CA4pohoRi3xHqRQl8LxdgWh15kRmvh7eWSRs1Jw378sTsQszSTjIzYbBJ4BemLhLtVs7uIELXKAZkXDv5qsEUoAQZ4hutZSroh14cchmk',
    'B00482-rt-the-snakeR002uM9v745XVaPA6EnK8KvRQQxRonCqcuwgFMuL47VAF9sdL3UA4kjwXxt5HGG1O5CYAFnOSiA1RF5NRpM8oAPvgfbBeMo01JYfRqgMFliwybhDvG9udIe82dZK5B0bmxvrk',
    'A003z2_rt-the-snake_19yi_r8_1e6_HYlJEoAgEAM7ESdapSf-_1cGbr2MUsqC93bpVxOMi0gP25qpmQJ7V32d4_NwFniOq5qZnpL1qZnNmZgeupqpyTki2eqZ8bmcmayampwJ14r3d6z',
  ],
};
