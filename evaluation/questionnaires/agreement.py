"""How strongly an answer such as "Stimme eher nicht zu" agrees, in the main European languages and a few more."""

from __future__ import annotations

import re
import unicodedata
from itertools import pairwise

from rapidfuzz import fuzz, process

WEAKLY, PLAINLY, STRONGLY = 1, 2, 3
CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
NOT_A_WORD = re.compile(r"[\W_]+")
TRANSLATION = re.compile(r"[/|(]| [-–] ")  # what parts an answer from the same in another language
INITIALS = re.compile(r"^([a-g]|[A-Z]{1,3})[.)] | ?\([A-Z]{1,3}\)$")  # "b. Disagree", "Setuju (S)"
UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "æ": "ae", "ı": "i", "đ": "d"})


def fold(text: str) -> str:
    """Small letters and digits without accents, with one space between words."""
    letters = unicodedata.normalize("NFKD", CAMEL_HUMP.sub(" ", text).casefold().translate(UNACCENTED))
    return NOT_A_WORD.sub(" ", "".join(c for c in letters if not unicodedata.combining(c))).strip()


def folded(words: str) -> frozenset[str]:
    """The entries of a list that is parted by spaces. An underscore joins the words of one entry."""
    return frozenset(map(fold, words.split()))


YES = folded("""
    agree agreed agreement accord daccord acuerdo concordo accordo daccordo zu zustimmung zustimmen zutreffend
    einverstanden eens akkoord zgadzam souhlasím súhlasím enig håller instämmer samaa setuju katılıyorum согласен
    согласна согласны egyetértek egyet acord slažem strinjam συμφωνώ згоден погоджуюсь sutinku satisfied good zufrieden
    satisfait satisfecho satisfeito soddisfatto tevreden bersetuju
""")
NO = folded("""
    disagree disagreed disagreement desacuerdo discordo désaccord desacordo disaccordo ablehnung lehne ablehnen
    unzutreffend oneens nesouhlasím nesúhlasím uenig oenig avstånd eri katılmıyorum dezacord διαφωνώ nesutinku
    несогласен dissatisfied unsatisfied poor bad unzufrieden insatisfait insatisfecho insatisfeito insoddisfatto
    ontevreden
""")
NEGATIONS = folded("not dont nicht keine pas no não non nie niet ikke inte ej ei tidak не nem nu ne nada niente nulla")
STRONG = folded("""
    strongly strong totally completely fully absolutely entirely very extremely highly definitely voll ganz völlig
    überhaupt gar sehr stark starke volle absolut vollkommen vollständig komplett tout totalement fortement complètement
    entièrement absolument très totalmente muy completamente fuertemente fortemente plenamente muito molto assolutamente
    pienamente decisamente tutto helemaal zeer volledig sterk zdecydowanie całkowicie zupełnie rozhodně zcela naprosto
    úplně helt meget sterkt stærkt starkt svært fullständigt täysin sangat kesinlikle tamamen полностью совершенно
    абсолютно категорически повністю teljesen egyáltalán total potpuno uopće popolnoma sploh απόλυτα visiškai
""")
AT_ALL = folded("all alls slet affatto nada niente nulla совсем")
WEAK = folded("""
    somewhat slightly partly partially rather mostly tend moderately mildly eher teilweise etwas überwiegend plutôt
    partiellement algo parcialmente parte bastante abbastanza piuttosto parzialmente enigszins beetje eerder deels
    raczej częściowo spíše skôr delvis delvist litt noe jokseenkin osittain agak kısmen скорее частично inkább parțial
    uglavnom
""")
NEITHER = folded("""
    neither neutral neutro neutra neutrale neutre neutraal netral neutralny neutralnie neutrální nøytral neutraali nötr
    weder teils ni ani hverken varken ни нейтрально semleges neutru indifferent indiferente indifferente undecided
    indeciso unentschieden unentschlossen ragu kararsızım
""")
FILLERS = folded("""
    i do at to nor or stimme trifft ich und noch ab d a fait du en je suis de estoy em in sono né del per mee het ben
    een się med om tar eller mieltä eikä értek sunt se con nem
""")
VOCABULARY = sorted(YES | NO | NEGATIONS | STRONG | AT_ALL | WEAK | NEITHER | FILLERS)
MIDDLES = folded("fair biasa biasa_saja cukup cukup_setuju kurang_setuju mittel moyennement_d_accord")
# The middle of a scale that has no other, and else a way of not answering.
NO_OPINION = folded("""
    no_opinion not_sure unsure keine_meinung sans_avis sans_opinion sin_opinión sem_opinião geen_mening nie_mam_zdania
    tidak_pasti trudno_powiedzieć nemám_názor en_osaa_sanoa fikrim_yok затрудняюсь_ответить
""")
DONT_KNOW = folded("""
    don't_know dont_know i_don't_know do_not_know weiß_nicht weiss_ich_nicht je_ne_sais_pas ne_sais_pas no_sé no_lo_sé
    não_sei non_so weet_niet weet_ik_niet nie_wiem nevím ved_ikke vet_ikke vet_ej vet_inte tidak_tahu bilmiyorum не_знаю
""")
NO_ANSWER = folded("""
    not_applicable no_answer prefer_not_to_say prefer_not_to_answer keine_angabe keine_antwort nicht_beantwortet
    sans_réponse no_aplica não_se_aplica nie_dotyczy
""")
# Initials mean something only as a set.
ABBREVIATED = (
    ("sd", "d", "n", "a", "sa"),
    *(("sts", "ts", middle, yes, "ss") for middle in ("n", "rg", "r", "rr", "ks", "cs", "c") for yes in ("s", "st")),
)
# Whole answers, from strong disagreement up, in languages that aren't read word by word.
STEPS = (
    """非常不同意 完全不同意 很不同意 强烈不同意 强烈反对 全くそう思わない まったくそう思わない 전혀_그렇지_않다
    매우_그렇지_않다 hoàn_toàn_không_đồng_ý rất_không_đồng_ý ไม่เห็นด้วยอย่างยิ่ง لا_أوافق_بشدة غير_موافق_بشدة""",
    "不同意 そう思わない 그렇지_않다 không_đồng_ý ไม่เห็นด้วย لا_أوافق غير_موافق",
    "不太同意 比较不同意 あまりそう思わない",
    """一般 中立 普通 不确定 どちらでもない どちらともいえない どちらとも言えない 보통이다 보통 trung_lập bình_thường
    ปานกลาง محايد""",
    "比较同意 ややそう思う",
    "同意 そう思う 그렇다 đồng_ý เห็นด้วย أوافق موافق",
    """非常同意 完全同意 很同意 强烈同意 とてもそう思う 非常にそう思う 強くそう思う 매우_그렇다 hoàn_toàn_đồng_ý
    rất_đồng_ý เห็นด้วยอย่างยิ่ง أوافق_بشدة موافق_بشدة""",
)
PHRASES = dict.fromkeys(MIDDLES, 0) | {
    phrase: level for level, step in enumerate(STEPS, -STRONGLY) for phrase in folded(step)
}


def agreement(text: str) -> int | None:
    """From -3, strong disagreement, to 3. None unless each word is one that such answers are made of."""
    text = INITIALS.sub("", text)
    levels = [level for part in TRANSLATION.split(text) if (level := _level(part)) is not None]
    if len(levels) > 1 and len({(level > 0) - (level < 0) for level in levels}) == 1:
        return levels[0]
    return _level(text)


def _level(text: str) -> int | None:
    phrase = fold(text).replace("don t", "dont")
    if phrase in PHRASES:
        return PHRASES[phrase]
    words = [_known(word) for word in phrase.split()[:9]]
    if None in words:
        return None
    said = set(words)
    if said & NEITHER or (said & YES and said & NO):
        return 0
    negated = bool(said & NEGATIONS)
    # "Not completely" is no strong no, and "don't disagree" is no yes.
    hedged = any(first in NEGATIONS and second in STRONG for first, second in pairwise(words))
    strong, weak = bool(said & (STRONG | AT_ALL)), bool(said & WEAK)
    if not said & (YES | NO) or hedged or (negated and said & NO) or (strong and weak):
        return None
    return (-1 if negated or said & NO else 1) * (STRONGLY if strong else WEAKLY if weak else PLAINLY)


def _known(word: str) -> str | None:
    """The word, or the one that it misspells. The first letters must hold, since a prefix can negate."""
    if len(word) < 5:
        return word if word in VOCABULARY else None
    match = process.extractOne(word, VOCABULARY, scorer=fuzz.ratio, score_cutoff=87)
    return match[0] if match and match[0][:2] == word[:2] else None
