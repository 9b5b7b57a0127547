func.func @round_trip(%amount: i64) -> (i64, i64) {
  %yen = money.exchange %amount from "EUR" to "JPY"
  %back = money.exchange %yen from "JPY" to "eur"
  return %yen, %back : i64, i64
}
