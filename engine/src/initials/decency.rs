//! Initials that must not stand on a public screen.

/// Slurs, marks of hate and obscenities, in English and French. The list is model-written. It leaves out what is
/// more often a name or a harmless word.
const REFUSED: &str = "ASS CNT COK CON CUL CUM DCK DIK DYK FAG FAP FCK FDP FGT FKU FTG FUC FUK FUQ FUX GUK JAP JEW JIZ \
    KKK KON KUM KYK KYS NAZ NGA NGR NIG NIQ NTM NZI PDE PTE PUT SEX SHT SLT TIT TWT VAG WOG WOP WTF YID ZOB";

/// Whether `initials` spell none of those, with digits read as the letters that they look like.
pub fn is_decent(initials: &[u8]) -> bool {
    let read = |&character: &u8| match character {
        b'0'..=b'9' => b"OIZEASGTBG"[usize::from(character - b'0')],
        other => other,
    };
    !REFUSED.split(' ').any(|word| word.bytes().eq(initials.iter().map(read)))
}
