//! The currencies that are known, and the smallest coin that a till has of each. `docs/seeds.md` lists the coins.

#[derive(Debug, PartialEq)]
pub struct Currency {
    /// In lower case, with spaces between them.
    names: &'static str,
    /// In thousandths of its unit.
    pub coin: u64,
}

const fn currency(names: &'static str, coin: u64) -> Currency {
    Currency { names, coin }
}

/// Logs are verified by these coins, so another needs a new format of the log.
static CURRENCIES: [Currency; 39] = [
    currency("£ gbp pound pounds quid p pence", 10),
    currency("€ eur euro euros", 10),
    currency("$ usd us$ dollar dollars", 10),
    currency("zł pln", 10),
    currency("lei ron", 10),
    currency("₺ tl", 10),
    currency("₦ ngn", 10),
    currency("₱ php", 10),
    currency("฿ thb baht", 10),
    currency("₽ rub", 10),
    currency("₴ uah", 10),
    currency("chf fr sfr", 50),
    currency("cad c$ ca$", 50),
    currency("aud a$ au$", 50),
    currency("sgd s$", 50),
    currency("myr rm", 50),
    currency("brl r$", 50),
    currency("nzd nz$", 100),
    currency("hkd hk$", 100),
    currency("zar r", 100),
    currency("₪ ils", 100),
    currency("aed", 250),
    currency("dkk", 500),
    currency("₹ ₨ rs inr rupee rupees रु रुपये रुपए", 1_000),
    currency("pkr", 1_000),
    currency("lkr", 1_000),
    currency("npr", 1_000),
    currency("৳ tk bdt", 1_000),
    currency("kes ksh", 1_000),
    currency("kr", 1_000),
    currency("sek", 1_000),
    currency("nok", 1_000),
    currency("kč czk", 1_000),
    currency("¥ ￥ 円 jpy yen", 1_000),
    currency("ft huf", 5_000),
    currency("cfa fcfa xof xaf", 5_000),
    currency("₩ 원 krw", 10_000),
    currency("clp", 10_000),
    currency("rp idr", 100_000),
];

impl Currency {
    /// Whether those who use it write a point before its coins, and so never between thousands.
    pub fn has_a_decimal_point(&self) -> bool {
        "£ $ chf cad aud sgd myr nzd hkd ₹ pkr lkr npr ৳ kes ₦ ₱ ฿"
            .split(' ')
            .any(|name| Self::named(name) == Some(self))
    }
    pub fn named(word: &str) -> Option<&'static Self> {
        let word = word.trim_end_matches('.').to_lowercase();
        CURRENCIES.iter().find(|own| own.names.split(' ').any(|name| name == word))
    }
}
