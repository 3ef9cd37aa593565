## Challenges.

challenge-direct = يا { $opponent }، وصلك تحدٍّ من { $name } في **{ $variant }**.
challenge-rematch = يا { $opponent }، وصلك تحدٍّ من { $name } لمباراة أخرى في **{ $variant }**.
challenge-open = من يلعب ضد { $name } في **{ $variant }**؟ التحدي مفتوح للجميع.
challenge-quiet = لم أنبّه أحدًا، لأن هذا الشخص وصلته اليوم عدة تحديات من { $name }.
terms-random-sides = اللونان بالقرعة
terms-side = { $side ->
    [white] الأبيض من نصيب { $name }
   *[black] الأسود من نصيب { $name }
}
terms-swap = للأبيض حق التبديل
terms-pace = مهلة الدور { $pace }
terms-rated = مصنَّفة
terms-unrated = ودّية
terms-expires = انتهاء الصلاحية: { $when }
unrated-outside-server = المباريات خارج الخوادم لا تُحتسب في التصنيف.
unrated-by-choice = مباراة ودّية باختيار { $name }.
unrated-solved = السيجة الثلاثية لا تُحتسب في التصنيف، لأنها محلولة: اللعب الأمثل فيها معروف.
unrated-short-limit = المباريات التي يقل فيها الحد `limit` عن { $least } لا تُحتسب في التصنيف، لأن عدّ الأحجار فيها يأتي مبكرًا جدًّا.
challenge-accepted = جاءت الموافقة من { $name } على تحدّي { $challenger } في { $variant }.
challenge-declined = تحدّي { $challenger } في { $variant } قوبل بالرفض من { $name }.
challenge-cancelled = أُلغي تحدّي { $challenger } في { $variant }.
challenge-expired = انتهت صلاحية تحدّي { $challenger } في { $variant }.
thread-name = { $game }: { $one } ضد { $other }
playing-in-thread = مباراة { $black } ضد { $white } في **{ $variant }** تجري في { $thread }.
opening-more = في زر **المزيد** القواعد والتراجع والتعادل والاستسلام، طوال المباراة.

## Offers.

offer-draw = يا { $opponent }، وصلك عرض تعادل من { $name }.
offer-count = يا { $opponent }، وصلك عرض من { $name } بالتوقف وعدّ الأحجار: الفوز لمن أحجاره على الرقعة أكثر. أحجارك: { $yours }، وأحجار خصمك: { $theirs }.
offer-undo = يا { $opponent }، وصلك طلب تراجع من { $name }: يُسحب آخر دور لخصمك وكل ما لُعب بعده.
offer-lasts = { $offer ->
    [draw] نقلتك التالية تعني رفض العرض.
   *[count] يسقط العرض بأي نقلة.
}
offer-accepted = { $offer ->
    [draw] عرض التعادل من { $other } قوبل بالموافقة من { $name }.
    [undo] طلب التراجع من { $other } قوبل بالموافقة من { $name }.
   *[count] عرض عدّ الأحجار من { $other } قوبل بالموافقة من { $name }.
}
offer-declined = { $offer ->
    [draw] عرض التعادل من { $other } قوبل بالرفض من { $name }.
    [undo] طلب التراجع من { $other } قوبل بالرفض من { $name }.
   *[count] عرض عدّ الأحجار من { $other } قوبل بالرفض من { $name }.
}
computer-declines = { $offer ->
    [draw] يرفض الحاسوب التعادل، ويريد مواصلة اللعب. الأمر `/resign` ينهي المباراة.
   *[count] يرفض الحاسوب عدّ الأحجار، ويريد مواصلة اللعب. الأمر `/resign` ينهي المباراة.
}

reminder = يا { $name }، مهلتك في { $variant } توشك أن تنتهي. الأمر `/board` يعرض المباراة. انتهاء المهلة: { $when }
reminder-setting = يمكنك إيقاف التذكير بالأمر `/settings me`.

## Private panels.

more-count = زر **عدّ الأحجار** يعرض على خصمك التوقف الآن، والفوز لمن أحجاره أكثر.
confirm-resignation = { $rated ->
    [yes] استسلام أمام { $opponent }؟ يُحتسب خسارة تؤثر في تصنيفك. لمواصلة اللعب يكفي إغلاق هذه الرسالة.
   *[no] استسلام أمام { $opponent }؟ يُحتسب خسارة، لكنها لا تؤثر في تصنيفك. لمواصلة اللعب يكفي إغلاق هذه الرسالة.
}
confirm-losing-count = العدّ الآن يُخسرك المباراة. أحجارك: { $yours }، وأحجار خصمك: { $theirs }. لمواصلة اللعب يكفي إغلاق هذه الرسالة.
confirm-forgetting = هذا يعني الاستسلام في مبارياتك الجارية، ومحو معرّفك واسمك وتصنيفاتك وتقدّمك وإعداداتك في كل الخوادم. تبقى لخصومك مبارياتهم، ضد «لاعب محذوف». **لا رجعة في ذلك.**
forgotten = تم: لم أعد أحتفظ بشيء عنك. الرسائل المنشورة من قبل تبقى في قنواتها.
forgotten-but-copied = يُستثنى من ذلك نسخة من قاعدة بياناتي أُخذت قبل ترقية، وستُحذف في { $until }.
not-forgotten = تعطلت قاعدة بياناتي في منتصف الطريق: ربما سُجّل استسلامك في بعض المباريات، لكن بياناتك لم تُمحَ. يُرجى إعادة الأمر `/forget-me`.

## Hints and the coach.

hint-try = أقترح **{ $turn }**.
hint-wins = هذه النقلة تحسم المباراة لصالحك.
hint-draws = هذه النقلة تنهي المباراة بالتعادل.
hint-forced = ليس أمامك غيرها.
hint-stops-win = هذه النقلة تمنع خصمك من الفوز في دوره التالي.
hint-captures = { $game ->
    [mingmang] هذه النقلة تقلب
   *[seega] هذه النقلة تأكل
} { $count ->
    [zero] { $count } حجر
    [one] حجرًا واحدًا
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
}.
hint-leads-to-win = يرى الحاسوب بعدها طريقًا إلى الفوز.
hint-saves = هذه النقلة تنقذ حجرك على { $square }.
hint-threatens = { $game ->
    [mingmang] هذه النقلة تهدد بقلب الحجر على { $square }.
   *[seega] هذه النقلة تهدد بأكل الحجر على { $square }.
}
hint-opens = خصمك لا يستطيع الحركة، فعليك إفساح مكان له، وهذه تبدو أفضل طريقة.
hint-centre = هذه النقلة تحتل خانة الوسط، حيث لا يُؤكل الحجر.
hint-edge = هذه النقلة تضع حجرًا على الحافة، حيث يكون أكله أصعب.
hint-corner = { $game ->
    [mingmang] هذه النقلة تحتل ركنًا، حيث لا يُقلب الحجر.
   *[seega] هذه النقلة تحتل ركنًا، حيث لا يُؤكل الحجر.
}
hint-safe = { $game ->
    [mingmang] هذه النقلة لا تترك لخصمك ما يقلبه.
   *[seega] هذه النقلة لا تترك لخصمك ما يأكله.
}
hint-best = هذه النقلة تؤدي إلى أفضل وضعية وجدها الحاسوب.

coach-threatened = المدرّب: في الدور التالي قد { $game ->
    [mingmang] يقلب
   *[seega] يأكل
} خصمك { $count ->
    [zero] أحجارك
    [one] حجرك
    [two] حجرَيك
    [few] أحجارك
    [many] أحجارك
   *[other] أحجارك
} على { $squares }.
coach-loses-pieces = المدرّب: نقلتك { $played } أتاحت الرد { $reply } الذي { $game ->
    [mingmang] يقلب
   *[seega] يأكل
} { $count ->
    [zero] { $count } حجر
    [one] حجرًا واحدًا
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} من أحجارك. كانت أمامك نقلة أسلم.
coach-loses-pieces-later = المدرّب: نقلتك { $played } أتاحت الرد { $reply }، وبعده تزيد خسارتك على مكسبك بفارق { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} مهما كان جوابك. كانت أمامك نقلة أسلم.
coach-loses-game = المدرّب: نقلتك { $played } أتاحت الرد { $reply } الذي يفوز به خصمك. كانت أمامك نقلة أسلم.
coach-loses-game-later = المدرّب: نقلتك { $played } أتاحت الرد { $reply } الذي يفوز به خصمك بعد دور واحد مهما كان جوابك. كانت أمامك نقلة أسلم.
coach-reply = هذه هي الوضعية بعد نقلتك. ويمكن لخصمك الرد بالنقلة **{ $reply }**.
coach-line = ومع أفضل دفاع منك يستمر اللعب هكذا: { $line }.
coach-moved-on = تقدّمت المباراة منذ ذلك الدور. زر **تراجع**، في **المزيد**، يسحب آخر دور لك.
terms-length = أدوار كل لاعب عادةً: نحو { $turns }
challenge-is-back = عاد هذا التحدي مفتوحًا، لأن قبوله لم تتبعه أي نقلة من الخصم.
game-started-in = بدأت مباراتك في { $place }.
unrated-small-board = مباريات مينغ مانغ على رقعة أصغر من { $size } لا تُحتسب في التصنيف، لأن بضعة أدوار تحسمها.
