"""Letters of other scripts that spammers put in place of Latin ones, by shape rather than by sound."""

_BY_LATIN_LETTER = {
    "a": "аАαΑΛДдᎪᗩꓮλΔ",
    "b": "вВЬьБъβΒᏴᏏᗷꓐც฿",
    "c": "сСϲϹςᏟᑕꓚƈ",
    "d": "ԁԀᎠᗪꓓԃძ",
    "e": "еЕёЁєЄэЭεΕΣᎬꓰҽԐ",
    "f": "ϜғҒᖴꓝϝ",
    "g": "ԌԍᏀᏩᏫᘜꓖց",
    "h": "нНһҺΗᎻᕼꓧհԋђ",
    "i": "іІїЇιΙίᎥᏆꓲเ",
    "j": "јЈϳᎫᒍꓙ",
    "k": "кКκΚᏦꓗќ",
    "l": "ӏӀᏞᒪꓡլ",
    "m": "мМΜϺᎷᗰꓟ๓ӎ",
    "n": "пПиИηΝπᑎꓠոռղภ",
    "o": "оОοΟσθΘόᎾꓳօ๏Ө",
    "p": "рРρΡᏢᑭꓑքק",
    "q": "ԛԚᑫզ",
    "r": "гГяЯᎡᏒᖇꓣր",
    "s": "ѕЅᏚᏕᔕꓢՏร",
    "t": "тТτΤͲͳᎢꓔԵե",
    "u": "цЦυμᑌꓴսմย",
    "v": "ѵѴνᏙᐯꓦ",
    "w": "шШщЩωԝԜᎳᏔᗯꓪաฬ",
    "x": "хХχΧ᙭ꓫ",
    "y": "уУүҮγΥᎩꓬყ",
    "z": "ΖᏃᘔꓜ",
}

LOOKALIKES = {other: latin for latin, others in _BY_LATIN_LETTER.items() for other in others}
