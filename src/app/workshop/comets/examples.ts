/** The Workshop's Comets examples, as links. Each was made in the editor, and the run that proves it is a bot's. */

export const EXAMPLES: readonly string[] = [
  // Echo. A phrase, and its answer from the other side.
  'B006j2-cmROnDYu69iO7vdSDrPekxYdS29xbzppscku6XEyHyaqKNENLXLmzwRbZIRO9zqdN8VywrVyKiBDfjT25rsLPwU7R70k5SHa9MjuQczTawqz56zGBU2b7aJtjvFcN1QnNzJiCGgghEEdKS9ZHVLEsbqq1PkaloA0JsnUoFekVqRC4iT-2LIoQmz1vU8EsiZIrxcSSSvQAmi2WdBl8xbZ4auUMqJb70m98iou',
  // Skewers. Comets queue on one line under Drag: wait until all are in the ring, and one sweep takes them.
  'B00642-cmRLfz6p1xr1ta1RFa1HjBpBEEQHU07R9YF97TsVl2LCWtnwsHKLbFviyyhwjy4ljzYJqbiDCPvQl0gXYM2nJkb4cCzi8RxqYIdGjsfCDbAzhzsFyIu7qrl2jzktTv7Es3WIY8HnpDSqhfKwkhHKjY0lZKS453A28EIQd7Isi2CLY05-415us2SXmnr7QA6Gav9QxkseMtvsST1abz5qp',
  // Heartbeat. Pairs on a pulse that quickens, and then a pod.
  'B008j2-cmRaj9KlRN7tKuB4PaireSXotRcoTGRWUDxVXNSTlKU5PAGqOwbn1uSgsvsbtzizLrX959oegq5Sn00AiBfstnc8zS4DDrZEL84BxII2eX32tafRpYSRuek77NZS3ClP2df4bYb70YodY5Qh9xn64F2cihqqU80sibS4ScbwqhMUSz6-XF82T1SUHXH5TguxmCdBFznhBTKETnAeih1JMT67eZV8UQ50UHHo0IH89aGFpiiZGzfQzXlCMFNzD8IZSd1tUHwQQOaHVxX0mCN1oq0W7Bq7CFSY19jL213lrh4p',
];
