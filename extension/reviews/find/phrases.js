/** Wording that review pages share, in the languages of the largest shops. */

/**
 * One pattern from many, separated by commas.
 * @param {TemplateStringsArray} list
 */
const anyOf = (list) => new RegExp(list.raw[0].trim().split(/,\s+/).join("|"), "i");

export const SAYS = {
  stars: anyOf`
    \bstars?\b, bubbles, [ée]toile, \bstern(en?)?\b, estrel, \bstell[ae]\b, \bster(ren)?\b, stj[äe]rn, gwiazd, hvězd,
    csillag, tähte, yıldız, bintang, \bsao\b, зв[её]зд, зір, αστέρ, نجوم, ดาว, 星(?!期), 별점`,

  rating: anyOf`
    \brat(ed|ing)\b, \bscored\b, \bnoté, \bnot[ea] ?(:|de\b), bewert, valora, puntua, califica, valuta, avalia,
    beoordel, gewaardeerd, betyg, ocen, hodnocen, puan, оценк, рейтинг, 評価, 评分, 評分, 평점, 만점`,

  reviews: anyOf`
    \breviews\b, \bratings\b, testimonials, \b(customers?|guests?|clients?|people|buyers|users|patients|students|owners) (say|said|are saying|have to say|think)\b,
    \b(customer|client|guest|patient|user|buyer|seller) (feedback|comments|stories|experiences|opinions),
    \b(loved by|happy) (our )?(customers|clients), kundenstimmen, kundenmeinungen, erfahrungsberichte, témoignages,
    testimonios, testimonianze, depoimentos, ervaringen, anmeldelse, arvostelu, értékelés, hodnocení, αξιολογήσεις,
    \byorumlar, تقييمات, مراجعات, รีวิว, の声, 感想, 評判, 短评, 影评, 书评, 상품평, \bavis\b,
    bewertungen, rezensionen, erfahrungen, reseñas, opinion(es|i), valoraciones, recensi(oni|es), avaliações,
    opiniões, beoordelingen, omdömen, anmeldelser, recenz, opini[ei], değerlendirme, ulasan, đánh giá, отзыв,
    відгук, レビュー, 口コミ, クチコミ, 评价, 評價, 点评, 리뷰, 후기`,

  purchase: anyOf`
    (verified|certified|confirmed) (purchase|buyer|owner|customer|reviewer|review|order|stay|booking|guest)\b,
    (achat|acheteur|avis|client) vérifié, (verifiziert|bestätigt)er (kauf|käufer), compra(dor)? verificad,
    (acquisto|acquirente) verificato, geverifieerde (aankoop|koper), verifiera[dt] köp, potwierdzon\S+ zakup,
    ověřený (nákup|zákazník), товар куплен, 購入者, 구매자, ^(i|would|yes\W+i) recommend th(is|e) product,
    ^date of (experience|stay|visit), hrs on record, (this|the) review (was )?(helpful|useful),
    (cet avis|cette évaluation) .{0,20}utile, diese (bewertung|rezension) (\S+ )?hilfreich,
    esta (reseña|opinión|avaliação) .{0,20}útil, útil esta (reseña|opinión), questa recensione .{0,12}utile,
    этот отзыв, (レビュー|口コミ).{0,3}(参考|役)に, 参考になった(人|$)`,

  verdict: anyOf`
    \b(recommends|(doesn.t|does not|do not|would|wouldn.t|would not) recommend)\b, ^(not )?recommended\b,
    ^(thumbs (up|down)|positive|negative|fresh|rotten)$, empfiehlt, ^(nicht )?empfohlen, \brecommand[eé], \brecomienda,
    рекоменду[юе], おすすめ(し|度), ^不?推荐$`,

  shop: anyOf`
    \b(shop|store|seller|site|company|merchant|service) (reviews|ratings|feedback), (say|saying) about us,
    (reviews|feedback) (of|for|about|on) (us|(this|the|our) (shop|store|seller|service|company)), testimonials,
    (shop|händler|verkäufer)-?bewertungen, avis (sur (la|le|notre) )?(boutique|vendeur|site),
    (opiniones|valoraciones) (de|sobre) la tienda, о (магазине|продавце), (ショップ|ストア|店舗)の?(レビュー|評価), 店铺评`,

  liked: anyOf`
    ^(pros|liked|likes|advantages|positives?|the good)\W*$, ^what (i|do you|did you) liked?\b, ^(vorteile|pluspunten),
    ^(avantages|points (forts|positifs)), ^(ventajas|lo mejor|prós|zalety), ^(достоинства|плюсы), ^(良い|良かった|満足)(点|な点), ^优点, ^장점`,

  disliked: anyOf`
    ^(cons|disliked|dislikes|disadvantages|negatives?|the bad)\W*$, ^what (i|do you|did you) (dislike|didn.t like),
    ^(nachteile|minpunten), ^(inconvénients|points (faibles|négatifs)), ^(desventajas|lo peor|contras|wady),
    ^(недостатки|минусы), ^(悪い|悪かった|気になる|不満)(点|な点), ^缺点, ^단점`,

  conversation: anyOf`
    conversation, discussion, \b(comments?|thoughts?|responses?|repl(y|ies)) (on|to)\b, ^\d+ (replies|responses|answers)`,

  reply: anyOf`
    ^(a )?(response|reply|answer|comment) (from|by|of)\b, \b(replied|responded|responds)( on .*)?:?$,
    ^(\S+ ){0,2}(owner|developer|store|shop|seller|business|management|company|host|hotel|property|our)\S* (response|reply),
    ^(response|reply):, ^(antwort|reaktion) (von|vom|des|der)\b, ^réponse d, ^respuesta de, ^risposta d,
    ^resposta d, ^(reactie|antwoord) van, ^svar fr, ^odpowiedź, ^ответ(\s\S+){1,3}$, からの(返信|コメント),
    (商家|卖家|店家|掌柜|酒店)回[复覆], (판매자|사장님) ?(답변|댓글)`,

  thanks: anyOf`
    thank(s| you)( \w+ much)? for (taking the time|(your|the|this|sharing|leaving)( \S+){0,3} (review|feedback|rating)),
    merci \S*.{0,30}votre (avis|retour|commentaire), dank für (ihre|deine|ihr|dein) (\S+ )?(bewertung|feedback),
    gracias por (su|tu) (reseña|opinión|valoración|comentario), grazie \S*.{0,20}(tua|sua) recensione,
    (спасибо|благодарим) (вас )?за (ваш )?отзыв`,

  more: anyOf`
    ^\W*((read|see|show|view) (the )?(more|less|all|rest|(full|whole|entire|complete)\b.*|original)|more|less|continue reading|expand)\W*$,
    ^\W*((mehr|weniger)( lesen| anzeigen)?|weiterlesen|(lire|voir|afficher) (la suite|plus|moins)|plus)\W*$,
    ^\W*((leer|ver|mostrar|ler) (más|mais|menos)|(leggi|mostra) (di più|tutto|altro)|lees meer|läs mer)\W*$,
    ^[\s.…(]*(читать (далее|полностью)|ещё|(もっと|続きを|全文を?|すべて)(見る|みる|読む|表示)|展开(全文|全部)?|더보기)[\s.…)]*$`,

  forum: anyOf`
    ^(posts|messages|threads|joined|join date|registered|reaction score|beiträge|mensajes|сообщений)\b:?[\s\d]*$,
    ^(posts|joined|join date|registered|beiträge):, ^[\d,.]+k? posts$, reply with quote, ^(re|aw): ,
    ^(senior|junior|active|well-known) member$, \bkudos$`,

  question: anyOf`
    ^(q|question|frage|pregunta):, ^answer (this|the) question, ^(\d+ )?answers?( \(\d+\))?$, ^asked (by|on)\b`,

  firstPerson: anyOf`
    \b(i|my|me|je|j'ai|mon|ich|meine?|mi|mia|meu|ik|mijn|jag)\b, (^|\s)(я|мне|мой)\s, 私, 我`,

  helpful: anyOf`helpful, useful, \b(help|benefit)(s|ing)? you\b, ^(what|how|why|would)\b.{0,30}\byou (\w+ )?(like|dislike|recommend|choose|rate), ^report, \butile\b, útil, hilfreich, nuttig, полез, 参考, 有用, 도움`,

  count: anyOf`
    ^\W*\(\s*\d[\d.,\s]*k?\+?\s*\),
    ^\W*\d[\d.,\s]*k?\+?\s*(\S+ )?(reviews|ratings|votes|avis|bewertungen|reseñas|opini|recensi|avalia|отзыв|件)`,

  offer: anyOf`
    ^\D{0,12}[$€£¥₹₽₩]\s?\d, ^\D{0,12}\d[\d.,\s]*([$€£₽円元원]|zł|kr\b), ^add to (cart|bag|basket),
    ^(check|see|view|show|compare) (\S+ )?(prices?|deals?|offers?|availability)\b, ^(buy|shop|book) (now|at|on)\b,
    ^visit (\S+ )?(web)?site`,

  headline: anyOf`^#?\d\d?[.)]\s+\D, \S \S+ review(:|$), ^(\S+ )?review: `,

  date: anyOf`
    \b\d{1,2}[./-]\d{1,2}[./-](20)?\d\d\b, \b20\d\d\s?[./年년-]\s?\d{1,2}(\s?[./月월-]|$|[\u3040-\u9fff]),
    \b\d{1,2}(st|nd|rd|th|er|\.)? (de )?[^\s\d]{3,12} (de )?20\d\d\b,
    \b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,? (\d{1,2}(st|nd|rd|th)?,? )?20\d\d\b,
    ^[^\s\d]{3,10} (de )?20\d\d$, \b(min|minute|hour|day|week|month|year|yr|mo|\d+ ?[dhwmy])s? ago\b,
    ^(today|yesterday|last (week|month|year))$, \b(il y a|vor|hace|há) (\d+|une?|eine[mr]|una?|uma?) \S+$,
    ^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?$, ^(قبل|منذ)\s,
    ^\d\d? (jan|feb|mar(ch)?$|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|мая|июн|июл|авг|сен|окт|ноя|дек)\S*$,
    \S (fa|geleden|sedan|siden|temu|önce|назад|yang lalu|lalu|trước)$, \d+\s?\S{1,3}\s?[前전]$, \d年\d\d?月`,
};
