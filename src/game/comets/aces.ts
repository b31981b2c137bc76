/** Each trial's ace run, as a replay. A bot played them, and `npm run aces` writes this file. */

// biome-ignore format: generated
export const ACES: Readonly<Record<string, string>> = {
  'first-light': 'A00282_ct-first-light_1xba_yh_3cw_Y-BmBwJWVkZhTlFGVl5WZnZeACC8IWoPjbqANAs0tdz1mm',
  'mirror': 'A00272_ct-mirror_9em8_zb_3cw_Y-BmZ2flZuVkZmfmZGblZuZm5hQEACDdbnDqBPNISKI1argb8f',
  'spiral': 'A001c2_ct-spiral_9adx_11j_3cw_Y-DljQcAkAE17ruuu7',
  'pendulum': 'A002j2_ct-pendulum_1uke_11v_3cw_Y-DlZ2ZmZGUFIWZ2GOIG8tlBmJMTAKBEkmFPnmmalKWK853BPfgB1nbe6bf',
  'icebreaker': 'A00272_ct-icebreaker_45r9_15y_3cw_YxDlF2Vm5BTl5mbm5xVm5eQGAHAIp1E3C1mZCQ15mao4c',
  'fans': 'A001k2_ct-fans_5mnu_yr_3cw_Y-BkFxaWFBcWBgDQzqSjDw11z9fr2',
  'escort': 'A00342_ct-escort_3013_14b_3cw_Y-BmZWVkZAQSzKyM4rwgkpmTnZWZGSTIDpICM5lZWZlZAQATqUmj2xn7lMrws6iZRNaaIpmPEYU089djsr',
  'whirl': 'A001x2_ct-whirl_vxq_128_3cw_Y5AVZ2Vn5uVn5OVm5BTnBQAAgyYJSZsvBw17627jh',
  'overtake': 'A002j2_ct-overtake_21hs_10a_3cw_YxDnZGRmFmblZ2ZmFWRmZmdkBUJORnZGZgBA64QFlvcTBnnKCX6Z1cxvofr',
  'hairline': 'A002p2_ct-hairline_5gjz_y7_3cw_YxDlZudkZWQGInZ2dmZmVk5GdiCPmZEZiDgZAfBpqimV9CUtkzlq4lqaogk0rzi7sq',
  'needle': 'A002p2_ct-needle_8m78_10w_3cw_YxDmZmRmZWTlFGRkZudkZGZmZOZmZGVkZ-QFigIAQOdZrkGt0WmqK79ZuqQP0ybmob1',
  'hailstorm': 'A002n2_ct-hailstorm_57pm_16t_3cw_YxDk5xVkZmZmZGZlBRK8jEDAzM_NyMjPyA8AQOMsYHmUnlTJ_9egGrk0eux917',
};
