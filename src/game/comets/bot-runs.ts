/** Each trial's bots' runs as replays, lowest first. `npm run aces` adds to this file, and replaces nothing. */

// biome-ignore format: generated
export const BOT_RUNS: Readonly<Record<string, readonly string[]>> = {
  'first-light': [
    'B00262-ct-first-lightR000DI2Wd2gOsMhkolznp0s2vYs20rU93KlXZRk8wGMNYsgvR716l4mrq',
    'B00222-ct-first-lightR000CChFdYt8B6n1Q5Q46G90SuCx8RYNWO0ijQlAgErpY11lcg7a1',
    'A00282_ct-first-light_1xba_yh_3cw_Y-BmBwJWVkZhTlFGVl5WZnZeACC8IWoPjbqANAs0tdz1mm',
  ],
  'mirror': [
    'B00292-ct-mirrorR000DpjYcMzTMh13LixuslYbydXDEwP3pe3a2Tc0bRNAdiG1oKRvJEfWH01lt44ka',
    'B002i2-ct-mirrorR000vcHhNaBpFM9gm0HJFssHly3ToFfPjlkPjGgNK2xGYHHUiHruD7k8hVgtlOkuO421xvv2sh',
    'A00272_ct-mirror_9em8_zb_3cw_Y-BmZ2flZuVkZmfmZGblZuZm5hQEACDdbnDqBPNISKI1argb8f',
  ],
  'spiral': [
    'B001d2-ct-spiralR0006agRzWOghnbPH7V4dxh52B1nnejtr',
    'B001d2-ct-spiralR0007RhfgehXMxjVTHYCSQiF6X0smdl0x',
    'A001c2_ct-spiral_9adx_11j_3cw_Y-DljQcAkAE17ruuu7',
  ],
  'pendulum': [
    'B002m2-ct-pendulumR0007NpU9nngdEuJ1FjD07EOsjul38fODrG2vNDBh7jcg0YP3AVFYAYooYOxUU7v51fS809t6z6f',
    'B002k2-ct-pendulumR001XGlVBa6Co8PUs31jUqhRnE5u2WOz47b3oPp9eBJZYgI6IWBqYdXANyUCnJ53UQp0bpw841',
    'A002j2_ct-pendulum_1uke_11v_3cw_Y-DlZ2ZmZGUFIWZ2GOIG8tlBmJMTAKBEkmFPnmmalKWK853BPfgB1nbe6bf',
  ],
  'icebreaker': [
    'B00252-ct-icebreakerR0009kwDDtUtZNBHi8sI8ADWlnHOZLRLzMiUVt5URAyaC8KBKD1rdjymr',
    'B002k2-ct-icebreakerR0005vCr9vMWF0ARNRi1qtDDtVx9j3Y8F4cFsZlbqmIzsavRAoPLZMCam0hDeFf9K1hmzy1s',
    'A00272_ct-icebreaker_45r9_15y_3cw_YxDlF2Vm5BTl5mbm5xVm5eQGAHAIp1E3C1mZCQ15mao4c',
  ],
  'fans': [
    'B001l2-ct-fansR002ZeflSxh8B5KCK18v1bvLAxpu24xi3uG01jhscvn',
    'B001l2-ct-fansR002LlwUCTQmwqNQqT0AShbytXhMYkfthbCR1kn0u7d',
    'A001k2_ct-fans_5mnu_yr_3cw_Y-BkFxaWFBcWBgDQzqSjDw11z9fr2',
  ],
  'escort': [
    'B00312-ct-escortR000hvxlT8EiYDwvKgsn0yeQShhMVrUVG2zTPwtpPxx0t5djqauWEwvBnoCXKzXZrDg6mK2L1V91STi26ZLLO51ra4x3v',
    'B00392-ct-escortR000Z2anfFwNjxT4WXCs9IXVJfFruOPDM3BXFhGJ9aOwOj4lfX5tAr5UE4ZAA1j4gtzEQ0lSTcNpwxr8pg8UPpujGGRFpR1rssa6i',
    'A00342_ct-escort_3013_14b_3cw_Y-BmZWVkZAQSzKyM4rwgkpmTnZWZGSTIDpICM5lZWZlZAQATqUmj2xn7lMrws6iZRNaaIpmPEYU089djsr',
  ],
  'whirl': [
    'B00272-ct-whirlR0002hI4H2YTyVTlDch6G44km5sg5JP8p3EndRrApSSVsWcScnIcqTYao1ukvolu',
    'B001u2-ct-whirlR0031qJynJPUXm4XKjonMLCEEXyLg3wSjzaHMrJ4ZoLS0pcjv8j',
    'A001x2_ct-whirl_vxq_128_3cw_Y5AVZ2Vn5uVn5OVm5BTnBQAAgyYJSZsvBw17627jh',
  ],
  'overtake': [
    'B002k2-ct-overtakeR000xSpBHB1ayHloxkk35Nmzh9uVEEToSj9DbGAjE5s7mDu4FoelC4By622SnKJYBNR01qrb4s',
    'B002f2-ct-overtakeR000EJQaY332k4hPG8L0uG8PpSwKnkajcu1MNBFt2XCDMBVko9XYFQdZzzpkRl1ac1c9g',
    'A002j2_ct-overtake_21hs_10a_3cw_YxDnZGRmFmblZ2ZmFWRmZmdkBUJORnZGZgBA64QFlvcTBnnKCX6Z1cxvofr',
  ],
  'hairline': [
    'B002g2-ct-hairlineR001ILq2QcYwpOcEhKaDmeG0Bv8xaGBedm0DbXPnoFpl2BXFTvr7VI5aXXOEp0E1kvb4c4',
    'B002q2-ct-hairlineR0007EsVryLhARpSbE1Ajl5qy6i0hsrPrbSpee8Ms6ujEjTaiTZQw13LhAsdEl37Gx10KFdiz03vih49',
    'A002p2_ct-hairline_5gjz_y7_3cw_YxDlZudkZWQGInZ2dmZmVk5GdiCPmZEZiDgZAfBpqimV9CUtkzlq4lqaogk0rzi7sq',
  ],
  'needle': [
    'B002c2-ct-needleR0005WNFg70fK63B5hOVGHkc8hrimWYZBCpHOszzUtJHDZfSGLa5JUTQL7x471uoxe3x',
    'B002m2-ct-needleR001Vun8Iq3tL0ZcYc7XLn7nEnd45G9MCOocgTWqqPLQVRU5o3MN8yoCwrOgkMfseBKOGqH1impb6n',
    'A002p2_ct-needle_8m78_10w_3cw_YxDmZmRmZWTlFGRkZudkZGZmZOZmZGVkZ-QFigIAQOdZrkGt0WmqK79ZuqQP0ybmob1',
  ],
  'hailstorm': [
    'B002p2-ct-hailstormR0021lOIFufBhCcDXvOQIAfYVVF2DN3S8p5TgnMfbqfJdjloCuaHiXTyFZ8l2uTZe0OeNFC0edvmm5',
    'B002l2-ct-hailstormR001GEvee1Skob778xtSKbOtB7egx5MbddXEmKCps0joEAtBFKDhkAvAwIEHTeMxMY41i6k0ct',
    'A002n2_ct-hailstorm_57pm_16t_3cw_YxDk5xVkZmZmZGZlBRK8jEDAzM_NyMjPyA8AQOMsYHmUnlTJ_9egGrk0eux917',
  ],
};
