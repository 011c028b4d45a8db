"""Recognise an instrument's name and its items in a header, by the beginnings of a few telling words."""

from __future__ import annotations

import re
from functools import cache

from evaluation.questionnaires import wording
from evaluation.questionnaires.agreement import fold, folded

ONE_POLE = 0.4  # Half of an adjective pair says little: "easy" is in several.
NAMES = {
    "sus": r"susq?|system usability|systemusability",
    "cuq": r"cuq|chatbot usability",
    "ueq": r"ueq|user experience questionnaire",
    "ueq-s": r"ueqs?|sueq|user experience questionnaire",
    "umux-lite": r"umux|umuxlite|ux lite",
    "tlx": r"r?tlx|nasa|nasatlx|task load",
    "paradise": r"paradise",
    "rating": r"ratings?|satisfaction|csat|stars|bewertung|zufriedenheit|satisfaccion|valoracion|ocena",
}

SUS = (
    """frequen often regularly häufig regelmäßig oft souvent fréquemment frecuen menudo spesso vaak
    regelmatig często často jævnligt gjerne gärna usein sering lagi sık часто 经常 頻繁 자주""",
    """complex complicat unnecessar komplex unnötig inutilement complej innecesaria desnecess compless
    ingewikkeld onnodig skomplik niepotrzeb złożon složit zbytečně komplek komplic komplis unødv onödigt
    monimutk rumit karmaşık сложн 复杂 複雑 복잡""",
    """easy ease little_effort einfach leicht facil makkelijk gemakkelijk eenvoudig łatw snadn nem_at let_at
    lett lätt helppo mudah kolay легк прост 容易 使いやす 쉽""",
    """technical technician support assistance expert techni hilfe unterstütz aide técnic ayuda apoyo ajuda
    suporte supporto hulp ondersteuning pomoc wsparci podpor teknis teknik hjælp hjelp hjälp bantuan помощ
    поддержк 技术 サポート 기술""",
    """integr intégr fit_well geïntegreerd zintegrowan integrov spójną fitur yhteen entegre интегр 整合 統合
    통합""",
    """inconsist one_way inkonsist widersprüch unstimmig incohér incoer incongru tegenstrijdig niespójn
    nie_tworzyły nekonzist inkonsekv uoverens epäjohdon tidak_konsisten ketidak tutarsız несоответ непослед
    несоглас 不一致 一貫 일관""",
    """most_people quickly anyone meisten schnell plupart rapid mayoría maioria pessoas maggior meeste snel
    większość szybko většina rychle fleste flesta hurtigt raskt snabbt useimmat cepat çabuk hızlı большинств
    быстро 大多数 大部分""",
    """cumbersome awkward clumsy umständlich lourd contraignant fastidieu pénible engorros incómod tedios
    atrapalhad complicado_de confus macchinos scomod omslachtig lastig niewygodn nieporęczn uciążliw
    těžkopád neohraban besværlig tungvint krånglig besvärlig kömpel hankal membingungkan kullanışsız hantal
    неудобн громоздк 麻烦 使いにく 번거""",
    """confiden sure_of sicher confian segur sicur zelfverzekerd vertrouwd zeker pewn jist sikker säker
    trygg varma percaya_diri yakin hambatan güven emin уверен 信心 自信 자신""",
    """before lot_of_things lots_of_things much_to_learn prior bevor menge viele_dinge avant
    beaucoup_de_choses antes muchas_cosas prima molte_cose voordat zanim przed sporo wielu_rzeczy než před_t před_p
    før_jeg inden_jeg innan ennen sebelum önceli önce_bir şey_öğren прежде много 很多 多く 많은""",
)
# An even item of SUS with one of these words was turned round, as in its all-positive version (Sauro and Lewis 2011).
SUS_TURNED = {
    2: "simple simpel sencill simples semplice sederhana",
    4: "without ohne sans sin_ayuda sin_el_apoyo sin_necesi sem_ajuda senza zonder tanpa",
    6: "consisten consistan konsistent cohéren coheren",
    8: "intuiti intuïtie",
    10: "without ohne sans sin_tener sin_necesi sem_precisar senza zonder tanpa",
}
CUQ = (
    "personali personnalit persönlich lifelike realis kepribadian osobowo",
    "robot machine maschin",
    "welcom einladend willkommen accueill acogedor bienvenid acolhedor receptiv accoglien menyambut",
    "unfriendly cold unfreundlich hostil antipát inamical poco_amig pouco_amig scortes tidak_ramah tidak_bersahabat",
    "scope explain made_clear erklär expliq explic alcance spiega menjelaskan",
    "no_indication never_told keine ningun aucun indica nenhum tidak_member",
    "navig naveg way_around",
    "confus muddl verwirr confund confond bingung",
    "understood grasp verstand compri entend comprend compreend capit memahami mengerti",
    "recogni went_past erkann erkenn reconn reconoc reconhec riconosc mengenali",
    "useful informati fitting nützlich hilfreich útil utile úteis berguna bermanfaat",
    "irrelevan not_relevant beside_the nicht_relevant pertinent relevantes irrilevan tidak_relevan",
    "coped mistake recover umgegangen géré manejó lidou gestito mengatasi kesalahan",
    "unable slip nicht_in_der_lage incapa tidak_mampu tidak_dapat",
    "easy_to_use very_easy little_effort einfach facile_à_utiliser fácil_de_u facile_da_usare mudah_digunakan",
    "complex complicat komplex kompliziert complej compless rumit kompleks",
)
# Each UEQ item's bad and good pole.
UEQ = (
    ("annoy unerfreul desagrad agaçant menyusahkan", "enjoy erfreul agrad agréable menyenangkan"),
    ("not_underst unverständ no_entend incompre tak_dapat_dipah", "underst verständ entend compre dapat_dipah"),
    ("dull phantasielos fantasielos sin_imagin sem_criativ monoton", "creati kreati criativ"),
    ("difficult hard_to schwer difícil sulit", "easy_to_l leicht fácil mudah"),
    ("inferior minderwert poco_valor sem_valor kurang_berman", "valuab wertvoll valios bermanfaat"),
    (
        "boring langweil aburrid aborrec ennuy noios membosankan vervelend saai nudn sıkıcı",
        "exciting spannend emocion excitant captiv mengasyik appassion ekscyt heyecan",
    ),
    (
        """not_interest uninteres no_interes desinteres ininteres non_interes tidak_menarik oninteres
        nieinteres ilginç_olmayan""",
        "interes menarik ilginç",
    ),
    (
        "unpredict unberechen impredec imprevi tak_dapat_dipred",
        "predict voraussag vorhersag predec previs dapat_dipred",
    ),
    ("slow langsam lent lambat", "fast schnell rápid veloce cepat"),
    (
        "conventio konvention convencion convenzion konvension konwencjon geleneksel",
        "inventi origin berdaya orygin özgün",
    ),
    (
        "obstru behindernd handicap ostru menghalangi belemmer utrudni engelley",
        "supporti unterstütz apoyo condutor aidant supporto mendukung ondersteun wspomag destekley",
    ),
    ("bad schlecht malo mau buruk", "good gut bueno bom baik"),
    (
        "complica komplizier compliq rumit complex ingewikkeld skomplik karmaşık",
        "easy einfach fácil simple sederhana eenvoudig prost sade",
    ),
    ("unlik abstoß repel tidak_disukai", "pleasing anziehend atraer menggembirakan"),
    (
        "usual herkömm convencional comum commun lazim gebruikelijk typow alışıl",
        "leading neuartig novedos vanguard inédit terdepan nieuw nowator avanguard eşi_görül",
    ),
    ("unpleasant unangenehm incómod tidak_nyaman", "pleasant angenehm cómod nyaman"),
    ("not_secure insecure unsicher insegur tidak_aman", "secure sicher segur aman"),
    ("demotiv einschläf adormec desmotiv tidak_memotiv", "motiv aktivier activ memotiv"),
    ("does_not_meet nicht_erwart no_cubre não_atende tidak_memenuhi", "meets erwartungs cubre atende memenuhi"),
    (
        "ineffi inefici tidak_efisien nieefekt niewydajn verimsiz",
        "effici effizi efici effica efisien efekt wydajn verimli",
    ),
    (
        "confus verwirr membingungkan verwarr zagmatw kafa_karış",
        "clear übersicht clar clair chiar jelas evident overzicht przejrzy açık",
    ),
    ("impracti unpragmat no_pragm impratic tidak_praktis", "practi pragmat prátic praktis"),
    ("clutter überladen sobrecarg desorganiz berantakan", "organi aufgeräumt ordenad terorganis"),
    ("unattra feo feio tidak_atraktif", "attra atractiv atraente atraktif"),
    ("unfriendly unsympath antipát tidak_ramah", "friendly sympath simpát ramah"),
    ("conserva konserva", "innova inova"),
)
UMUX_LITE = (
    "requirements capabilit my_needs anforderung exigences besoins requisit necesidades necessidades esigenze",
    "easy_to_use ease einfach leicht facil",
)
TLX = (
    "mental geistig psychi umysłow",
    "physi körperlich físic fisic fysi fizycz",
    "temporal hurried rushed time_pressure zeit czasow tijd",
    "performance success leistung erfolg rendimiento desempe prestazion prestatie wydajno",
    "effort how_hard anstrengung esfuerzo esforço sforzo inspanning wysił",
    "frustra insecure discourag",
)
TLX_INITIALS = ("md", "pd", "td", "op|pe|p", "ef|e", "fr|f")
PARADISE = (
    "easy_to_understand tts intelligib",
    "understand_what understood asr",
    "easy_to_find task_ease",
    "pace",
    "could_say what_to_say expertise",
    "sluggish slow system_response",
    "expected",
    "future regularly",
)
STATEMENTS = {"sus": SUS, "cuq": CUQ, "umux-lite": UMUX_LITE, "tlx": TLX, "paradise": PARADISE}
PAIRS = {"ueq": UEQ, "ueq-s": tuple(UEQ[number - 1] for number in wording.UEQ_S_FROM_UEQ)}


def names(text: str, instrument: str) -> bool:
    return bool(re.search(rf"(?<![a-z])({NAMES[instrument]})(?![a-z])", fold(text)))


def likeness(header: str, instrument: str) -> list[float]:
    """For each item, from 0 to 1, how far the header seems to be that item."""
    text = fold(header)
    if instrument in PAIRS:
        poles = [_poles(text, *pair) for pair in PAIRS[instrument]]
        return [1.0 if bad and good else ONE_POLE if bad or good else 0.0 for bad, good in poles]
    if instrument == "tlx" and any(initials := [text in each.split("|") for each in TLX_INITIALS]):
        return list(map(float, initials))
    turned = SUS_TURNED if instrument == "sus" else {}
    return [
        1.0 if _cue(stems).search(text) else ONE_POLE if item in turned and _cue(turned[item]).search(text) else 0.0
        for item, stems in enumerate(STATEMENTS[instrument], 1)
    ]


def is_turned(header: str, item: int) -> bool:
    """Whether this negative item of SUS is worded as praise."""
    text = fold(header)
    return bool(_cue(SUS_TURNED[item]).search(text)) and not _cue("couldn cannot unable could_not").search(text)


def good_pole_first(header: str, instrument: str, item: int) -> bool | None:
    """None unless the header has both of the item's adjectives."""
    bad, good = _poles(fold(header), *PAIRS[instrument][item - 1])
    return good.start() < bad.start() if bad and good else None


def _poles(text: str, bad: str, good: str) -> tuple[re.Match[str] | None, re.Match[str] | None]:
    # The bad pole is hidden first, since it often holds the good one: "not secure".
    hidden = _cue(bad).sub(lambda match: "x" * len(match[0]), text)
    # The last mention counts, since a question may come before the pair.
    return [None, *_cue(bad).finditer(text)][-1], [None, *_cue(good).finditer(hidden)][-1]


@cache
def _cue(stems: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-zа-я])({'|'.join(sorted(folded(stems), key=lambda stem: (-len(stem), stem)))})")
