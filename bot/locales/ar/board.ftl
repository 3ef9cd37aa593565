game-begins = بدأت مباراة **{ $variant }**.
rules-explain = الأمر `/rules` يشرح القواعد.
aim-three = الفوز بثلاثة أحجار في صف واحد.
aim-flip = إذا حصرت خطًّا من أحجار خصمك بين حجرين لك انقلب إلى لونك. والفوز بقلبها كلها، أو بترك خصمك بلا نقلة.
aim-row = الفوز بخمسة أحجار في صف واحد، والحجر المحصور بين حجرين للخصم يُؤكل.
aim-no-row = من يصفّ خمسة أحجار يخسر، والحجر المحصور بين حجرين للخصم يُؤكل.
aim-capture = يُؤكل حجر خصمك إذا حصرته بين حجرين لك. والفوز بأكل أحجاره كلها، أو بالتفوق في عدد الأحجار وبناء حاجز.

turn-placed = نقلة { $name }: وضع { $count ->
    [zero] أحجار
    [one] حجر
    [two] حجرين
    [few] أحجار
    [many] أحجار
   *[other] أحجار
} على { $squares }.
turn-moved = { $game ->
    [mingmang] نقلة { $name }: انزلاق { $path }.
   *[seega] نقلة { $name }: خطوة { $path }.
}
turn-took = { $game ->
    [mingmang] نقلة { $name }: انزلاق { $path } مع قلب
   *[seega] نقلة { $name }: خطوة { $path } مع أكل
} { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
}.
taken-back = سُحبت النقلة.
swapped = تبادل اللاعبان اللونين: صار الأسود وحجراه من نصيب { $black }، والأبيض من نصيب { $white }.
continued-here = تستمر هذه المباراة هنا، لأن قناتها لم تعد متاحة.

ruling-skipped-must-open = لا خطوة أمام { $other }، فسقط الدور. على { $name } فتح طريق، بتحريك حجر يلاصق الأحجار المحاصَرة.
ruling-skipped = لا خطوة أمام { $other }، فسقط الدور.
ruling-must-open = لا خطوة أمام { $other }، فعلى { $name } فتح طريق، بتحريك حجر يلاصق الأحجار المحاصَرة.
ruling-all-placed = وُضعت الأحجار كلها. من الآن يتحرك في كل دور حجر واحد خطوة واحدة.
ruling-centre = الحجر على { $square } في أمان: حجر خانة الوسط لا يُؤكل.
ruling-limit = إذا مرّت { $count ->
    [zero] { $count } نقلة أخرى
    [one] نقلة واحدة أخرى
    [two] نقلتان أخريان
    [few] { $count } نقلات أخرى
    [many] { $count } نقلة أخرى
   *[other] { $count } نقلة أخرى
} بلا { $game ->
    [mingmang] قلب
   *[seega] أكل
} عُدّت الأحجار، والفوز لمن أحجاره أكثر.
ruling-repetition = إذا لُعبت النقلة { $moves } ظهرت الوضعية نفسها للمرة الثالثة. وهذا التكرار ينهي المباراة، والفوز لمن أحجاره أكثر.
ruling-limit-draws = إذا مرّت { $count ->
    [zero] { $count } نقلة أخرى
    [one] نقلة واحدة أخرى
    [two] نقلتان أخريان
    [few] { $count } نقلات أخرى
    [many] { $count } نقلة أخرى
   *[other] { $count } نقلة أخرى
} بلا صف مكتمل انتهت المباراة بالتعادل.
ruling-repetition-draws = إذا لُعبت النقلة { $moves } ظهرت الوضعية نفسها للمرة الثالثة، وانتهت المباراة بالتعادل.
ruling-first-turn = { $aborts ->
    [yes] تبدأ الساعتان بعد أن يلعب كل طرف دورًا. وإن مرّت دقيقتان دون دور أول تُلغى المباراة.
   *[no] تبدأ الساعتان بعد أن يلعب كل طرف دورًا. ومن لا يلعب دوره الأول خلال دقيقتين يخسر بالانسحاب.
}
ruling-may-swap = بإمكان { $name } الضغط على **تبديل** عوضًا عن وضع حجرين، وأخذ اللون الأسود مع حجريه هذين.
ruling-draw-offered = هناك عرض تعادل من { $name }. قبوله بالأمر `/draw`، ورفضه بأي نقلة.

to-move = الدور على { $name }.
thinking = الدور على { $name }، والتفكير جارٍ…
prompt-grid-chain = يا { $name }، يمكنك الأكل مرة أخرى بالضغط على الخانة التالية، أو التوقف بالضغط على { $piece }.
prompt-grid-second-square = يا { $name }، عليك الضغط على خانة ثانية، أو على { $square } مرة أخرى لإلغاء اختيارها.
prompt-grid-place-one = دورك يا { $name }: عليك الضغط على خانة لوضع حجر.
prompt-grid-place-two = دورك يا { $name }: عليك الضغط على خانتين لوضع حجرين.
prompt-grid-destination = يا { $name }، عليك الضغط على خانة ملوّنة ليتحرك إليها الحجر { $piece }، أو على حجر آخر.
prompt-grid-move = دورك يا { $name }: عليك الضغط على حجر، ثم على وجهته.
prompt-chain = يا { $name }، يستطيع الحجر { $piece } الأكل مرة أخرى: عليك الضغط على الخانة التالية، أو على **توقّف**.
prompt-place-one = دورك يا { $name }: عليك اختيار خانة أدناه لحجر واحد آخر.
prompt-place-two = دورك يا { $name }: عليك اختيار خانة أدناه لأول حجر من اثنين.
prompt-move = دورك يا { $name }: عليك اختيار حجر أدناه، أو كتابة الأمر `/move`.
clock-left = وقت { $name } المتبقي { $time }
due = انتهاء المهلة: { $when }

result-no-row = الفوز من نصيب { $winner }: اصطفّت خمسة من أحجار { $loser }، والصف هنا خسارة.
result-three = الفوز من نصيب { $winner } بثلاثة أحجار في صف.
result-five = الفوز من نصيب { $winner } بخمسة أحجار في صف.
result-all-captured = الفوز من نصيب { $winner }: لم يبقَ أي حجر لدى { $loser }.
result-four-left = الفوز من نصيب { $winner }: لم يبقَ لدى { $loser } إلا أربعة أحجار أو أقل.
result-blocked = الفوز من نصيب { $winner }: لا نقلة أمام { $loser }.
result-agreed-draw = تعادل بالاتفاق.
result-resigned = الفوز من نصيب { $winner } بعد استسلام { $loser }.
result-timeout = الفوز من نصيب { $winner } بعد انتهاء مهلة { $loser }.
result-aborted = أُلغيت المباراة.
result-more-pieces = الفوز من نصيب { $winner } برصيد { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} مقابل { $fewer }.
result-equal-pieces = تعادل، برصيد { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} لكل لاعب.
counted-barrier = أحجار { $holder } أكثر، ويحميها حاجز: لا يستطيع الخصم حصر أي منها من الجانبين، وخلف الحاجز متسع للانتظار إلى الأبد. لم يعد أكل أي منها ممكنًا، لذلك عُدّت الأحجار.
counted-two-barriers = لكل لاعب حاجز: لا يمكن حصر أي حجر من الجانبين، ولكل منهما متسع للانتظار إلى الأبد. لم يعد الأكل ممكنًا، لذلك عُدّت الأحجار.
counted-no-captures = عُدّت الأحجار بعد { $count ->
    [zero] { $count } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $count } نقلات
    [many] { $count } نقلة
   *[other] { $count } نقلة
} بلا { $game ->
    [mingmang] قلب
    [seega3] صف مكتمل
   *[seega] أكل
}.
counted-repetition = ظهرت الوضعية نفسها ثلاث مرات.
counted-too-long = بلغت المباراة 10000 نقلة.
counted-by-agreement = اتفق اللاعبان على عدّ الأحجار.
aborted-by = **أُلغيت المباراة بطلب من { $name }.** ولا تُحتسب في التصنيف.
aborted-no-first-turn = **أُلغيت المباراة، إذ مرّت دقيقتان دون دور أول من { $name }.** ولا تُحتسب في التصنيف.
game-over-for = يا { $players }، انتهت المباراة.
result-untold = انتهت إحدى مبارياتك، ولم أستطع نشر النتيجة في قناتها.

rating-changes = التصنيف: { $black } مقابل { $white }
unrated-never-moved = لا تُحتسب في التصنيف، لأن أحد اللاعبَين لم يلعب أي نقلة.
unrated-stranded = لا تُحتسب في التصنيف، لأن قناة المباراة لم تعد متاحة.

footer-pieces = أحجار { $name }: { $count }
footer-placing = أحجار { $name }: على الرقعة { $count }، في اليد { $left }
footer-game = المباراة { $game }
board-is-text = ليس لديّ هنا إذن **إرفاق الملفات** (`Attach Files`)، لذلك أعرض الرقعة نصًّا.
board-private-copy = هذه النسخة لا يراها غيرك، لأنك طلبت عدة نسخ. أزرارها تعمل.
stored-but-not-shown = حفظتُ ذلك، وسيظهر في القناة بعد لحظات.
done-see-channel = تم. التفاصيل في القناة.

## Choosing a move.

picker-square = على أي خانة يوضع الحجر؟
picker-second-square = الحجر الأول على { $square }. أين يوضع الثاني؟
picker-chain = يمكنك الأكل مرة أخرى بالحجر { $piece }، أو التوقف.
picker-piece = أي حجر يتحرك؟
picker-destination = { $game ->
    [mingmang] إلى أين ينزلق الحجر { $piece }؟
   *[seega] إلى أين يخطو الحجر { $piece }؟
}
menu-pieces = اختيار حجر
menu-squares = اختيار خانة
menu-pieces-in = { $several ->
    [no] أحجار العمود { $columns }
   *[yes] أحجار الأعمدة { $columns }
}
menu-squares-in = { $several ->
    [no] خانات العمود { $columns }
   *[yes] خانات الأعمدة { $columns }
}
menu-along-rank = يمينًا أو يسارًا
menu-along-file = إلى أعلى أو أسفل
takes = { $game ->
    [mingmang] قلب
   *[seega] أكل
} { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
}
preview-stop = **معاينة:** التوقف هنا وإنهاء دورك.
preview-place = **معاينة:** وضع { $count ->
    [zero] أحجار
    [one] حجر
    [two] حجرين
    [few] أحجار
    [many] أحجار
   *[other] أحجار
} على { $squares }.
preview-move = { $game ->
    [mingmang] **معاينة:** انزلاق { $path }.
   *[seega] **معاينة:** خطوة { $path }.
}
preview-take = { $game ->
    [mingmang] **معاينة:** انزلاق { $path } مع قلب
   *[seega] **معاينة:** خطوة { $path } مع أكل
} { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
}.
preview-loses = هذه النقلة تُخسرك المباراة فورًا.
preview-not-played = لا يُلعب شيء قبل التأكيد.

## Moves that are refused.

move-garbled = لم أفهم النقلة «{ $word }».
move-past-turn = ينتهي دورك قبل «{ $word }»، لذلك لم يُلعب شيء. يُرجى إرسال دور واحد في كل مرة.
move-nothing-played = لم يُلعب شيء.
move-where = إلى أين؟
move-none = هذه ليست نقلة.
move-hemmed-in = حجرك على { $square } محاصَر.
illegal-off-board = الخانة { $square } خارج الرقعة، التي تمتد من a1 إلى { $corner }.
illegal-taken = الخانة { $square } مشغولة. يُرجى اختيار خانة فارغة.
illegal-blocked = { $own ->
    [yes] النقلة { $tried } يعترضها حجرك على { $square }.
   *[no] النقلة { $tried } يعترضها حجر خصمك على { $square }.
}
illegal-centre-closed = في القواعد التقليدية تبقى خانة الوسط فارغة أثناء وضع الأحجار. يُرجى اختيار خانة أخرى.
illegal-no-piece = لا حجر على { $square }.
illegal-opponents-piece = الحجر على { $square } لخصمك.
illegal-must-open = لا خطوة أمام خصمك، فعليك فتح طريق له.
illegal-must-chain = ليس أمامك إلا الأكل مرة أخرى بالحجر نفسه، أو التوقف بكتابة `stop`.
illegal-still-placing = النقلة { $tried } لا تصح: وضع الأحجار لم ينتهِ بعد.
illegal-nothing-to-place = النقلة { $tried } لا تصح: لا أحجار في اليد لوضعها.
illegal-stationary = النقلة { $tried } لا تصح: يجب أن يغادر الحجر خانته.
illegal-not-adjacent = النقلة { $tried } لا تصح: يخطو الحجر خانة واحدة إلى أعلى أو أسفل أو يمينًا أو يسارًا.
illegal-not-along-line = النقلة { $tried } لا تصح: يخطو الحجر إلى النقطة المجاورة على أحد الخطوط.
illegal-not-straight = النقلة { $tried } لا تصح: ينزلق الحجر في خط مستقيم إلى أعلى أو أسفل أو يمينًا أو يسارًا.
illegal-nothing-to-stop = ليس هناك أكل متتابع لإيقافه.
illegal-game-over = انتهت المباراة.
move-can-reach = يستطيع الحجر { $piece } الوصول إلى { $squares }.
move-can-slide = يستطيع الحجر { $piece } الانزلاق حتى { $squares }.
move-movable = يمكنك تحريك { $squares }.
move-movable-and-more = يمكنك تحريك { $squares } أو { $count ->
    [zero] لا شيء غيرها
    [one] حجر واحد آخر
    [two] حجرين آخرين
    [few] { $count } أحجار أخرى
    [many] { $count } حجرًا آخر
   *[other] { $count } حجر آخر
}.
move-example = يمكنك مثلًا لعب { $turn }.
ruling-barrier-near = قد يكتمل حاجز بعد دور واحد. إذا تحصّن خلف جدار آمن لاعبٌ ليست أحجاره أقل، فقد تنتهي المباراة، والفوز للأكثر أحجارًا.
ruling-may-count = التفوق كبير لدى { $name }، ولم يُؤخذ حجر منذ مدة. زر **عدّ الأحجار** يعرض التوقف الآن، والفوز للأكثر أحجارًا.
button-dont-ask = عدم السؤال مجددًا
