## Commands and options.

command-tournament = بطولات تدير نفسها
command-tournament-create = فتح بطولة في هذه القناة (يلزم إذن إدارة الفعاليات أو إدارة الخادم)
command-tournament-standings = عرض نقاط البطولة والترجيح وجدول النتائج
command-tournament-withdraw = الانسحاب من بطولة
command-tournament-cancel = إلغاء بطولة (للمنظّم، أو بإذن إدارة الخادم)
option-tournament-new-name = اسم البطولة
option-tournament-name = أي بطولة (الافتراضي: بطولة هذه القناة)
option-tournament-format = نظام المواجهات (الافتراضي: دوري كامل حتى 8 لاعبين، وإلا فالنظام السويسري)
option-tournament-size = الرقعة: 5 أو 7 أو 9 للسيجة (الافتراضي: 5)، ومن 4 إلى 25 لمينغ مانغ (الافتراضي: 8)
option-tournament-rounds = عدد جولات النظام السويسري (الافتراضي: ما يكفي لتحديد فائز)
option-tournament-double = ذهاب وإياب: مباراتان في كل مواجهة، واحدة بكل لون (الافتراضي: لا)
option-tournament-rules = قواعد السيجة (الافتراضي: القياسية)
option-tournament-goal = طريقة الفوز في السيجة (الافتراضي: الأكل)
option-tournament-pieces = أحجار كل لاعب في السيجة الثلاثية (الافتراضي: 3)
tournament-round-robin = دوري كامل
tournament-swiss = النظام السويسري

button-tournament-join = انضمام
button-tournament-leave = مغادرة
button-tournament-standings = الترتيب
button-tournament-withdraw = انسحاب
button-tournament-cancel = إلغاء البطولة
button-next-file = التالي

## The card.

tournament-format-open = إذا لم يتجاوز عدد اللاعبين { $small } فالكل يواجه الكل (دوري كامل). وإلا فيتقابل في كل جولة أصحاب النقاط المتقاربة (النظام السويسري). الحد الأقصى للاعبين: { $limit }.
tournament-format-round-robin = دوري كامل: الكل يواجه الكل. الحد الأقصى للاعبين: { $limit }.
tournament-format-swiss = النظام السويسري: يتقابل في كل جولة أصحاب النقاط المتقاربة. الحد الأقصى للاعبين: { $limit }.
tournament-format-swiss-rounds = النظام السويسري، { $rounds ->
    [zero] بلا جولات
    [one] من جولة واحدة
    [two] من جولتين
    [few] من { $rounds } جولات
    [many] من { $rounds } جولة
   *[other] من { $rounds } جولة
}: يتقابل في كل جولة أصحاب النقاط المتقاربة. الحد الأقصى للاعبين: { $limit }.
tournament-invitation = للمشاركة: زر **انضمام**. تنطلق البطولة بضغطة من { $name } على زر **ابدأ**.
tournament-invitation-unowned = للمشاركة: زر **انضمام**. تنطلق البطولة بضغطة على زر **ابدأ** ممن لديه إذن إدارة الفعاليات (`Manage Events`) أو إدارة الخادم (`Manage Server`).
tournament-roster-empty = لم ينضم أحد بعد.
tournament-roster = { $count ->
    [zero] **لا لاعبين:** { $names }
    [one] **لاعب واحد:** { $names }
    [two] **لاعبان:** { $names }
    [few] **في البطولة { $count } لاعبين:** { $names }
    [many] **في البطولة { $count } لاعبًا:** { $names }
   *[other] **في البطولة { $count } لاعب:** { $names }
}
tournament-and-more = { $names } { $count ->
    [zero] ولا أحد غيرهم
    [one] ومعهم لاعب آخر
    [two] ومعهم لاعبان آخران
    [few] ومعهم { $count } لاعبين آخرين
    [many] ومعهم { $count } لاعبًا آخر
   *[other] ومعهم { $count } لاعب آخر
}
tournament-terms-double = ذهاب وإياب: مباراتان في كل جولة، واحدة بكل لون

## How far a tournament has come.

tournament-state-round = { $format }، الجولة { $round } من { $rounds }.
tournament-state-completed = لُعبت كل الجولات.
tournament-state-too-few = انتهت البطولة مبكرًا، إذ بقي فيها أقل من لاعبَين.
tournament-state-no-pairing = انتهت البطولة مبكرًا: تعذّر ترتيب جولة أخرى لمن بقي دون تكرار مواجهة أو إعفاء غير عادل.
tournament-state-cancelled = أُلغيت البطولة.
tournament-state-channel-gone = انتهت البطولة مبكرًا، إذ حُذفت قناتها.
tournament-state-no-threads = بعض المباريات تنتظر فتح سلاسلها.

## News.

tournament-round-begins = بطولة **{ $name }**: تبدأ الجولة { $round } من { $rounds }. لكل مباراة سلسلة أدناه.
tournament-round-unplayed = بطولة **{ $name }**: لا مباريات تُلعب في الجولة { $round } من { $rounds }.
tournament-bye = الإعفاء في هذه الجولة من نصيب { $name }، ويُحتسب فوزًا.
tournament-rest = الراحة في هذه الجولة من نصيب { $name }.
tournament-forfeit-win = الفوز في هذه الجولة من نصيب { $name }، لانسحاب الخصم.
tournament-call-footer = بطولة { $name } · الجولة { $round }
tournament-thread = الجولة { $round } بين { $black } و { $white } في { $name }
tournament-thread-bare = مباراة بطولة، الجولة { $round }
tournament-withdrew = انسحاب { $player } من بطولة **{ $name }**.
tournament-withdrawn-barred = استبعاد { $player } من بطولة **{ $name }** بسبب المنع من اللعب هنا.
tournament-withdrawn-absent = استبعاد { $player } من بطولة **{ $name }** بعد انتهاء المهلة مرتين دون أي نقلة.
tournament-no-threads = يتعذّر عليّ فتح سلاسل لبطولة **{ $name }**، فلم تبدأ بعض المباريات ولا يُحسب وقتها. يُرجى التأكد من أن لديّ هنا إذن إنشاء السلاسل العامة (`Create Public Threads`). سأواصل المحاولة، فإن لم تنجح لُعبت تلك المباريات في هذه القناة.
tournament-organiser = المنظّم: { $name }
tournament-thread-gone = حُذفت أو أُقفلت سلسلة مباراة { $black } ضد { $white } في بطولة **{ $name }**، فأُلغيت المباراة دون نقاط لأي من الطرفين.
tournament-game-plays-on = أُلغيت بطولة **{ $name }**. تستمر هذه المباراة مباراةً عادية، وتبقى مصنَّفة إن كانت كذلك.
tournament-game-forfeited = الخروج من البطولة خسارة بالانسحاب، ولذلك تنتهي هذه المباراة هنا.
tournament-walkover = الفوز بالانسحاب من نصيب { $player } في مباراة لم تبدأ من بطولة **{ $name }**.
tournament-walkover-double = الفوز بالانسحاب من نصيب { $player } في مباراتي هذه الجولة من بطولة **{ $name }** قبل بدئهما.
tournament-busy = مباراة { $black } ضد { $white } في بطولة **{ $name }** ستُلعب في هذه القناة، ولأحد الطرفين فيها مباراة أخرى جارية. يُرجى إنهاؤها، وإلا احتُسبت على صاحبها خسارة بالانسحاب. انتهاء المهلة: { $when }.
tournament-cancelled-by = أُلغيت بطولة **{ $name }** بقرار من { $player }.
tournament-winner = بطولة **{ $name }** من نصيب { $players }!
tournament-winners = المركز الأول في بطولة **{ $name }** مشترك بين { $players }!
tournament-no-winner = انتهت بطولة **{ $name }** دون فائز.

## Standings.

tournament-row = رقم { $row } باسم { $name } · النقاط **{ $points }** (الترجيح { $tiebreak })
tournament-row-shared = المركز { $place } مشترك
tournament-row-withdrawn = انسحاب
tournament-key-round-robin = الترتيب حسب **النقاط**، ثم الترجيح بطريقة سونبورن-برغر، ثم المواجهات المباشرة. الرمز + فوز بالانسحاب، والرمز − خسارة به، والرمز ⊘ بلا نتيجة.
tournament-key-swiss = الترتيب حسب **النقاط**، ثم الترجيح بطريقة بوخهولتز، ثم المواجهات المباشرة. الرمز + إعفاء أو فوز بالانسحاب، والرمز − خسارة به، والرمز ⊘ بلا نتيجة. في الصورة خصم كل جولة واللون والنتيجة.
tournament-columns-opponents = كل عمود للخصم صاحب ذلك الرقم.
tournament-columns-rounds = كل عمود جولة، وفيه رقم الخصم والنتيجة.
alt-tournament-crosstable = جدول النتائج للصفوف من { $first } إلى { $last }، ونقاطها بالترتيب: { $totals }.
alt-tournament-spreadsheet = الترتيب كاملًا مع كل الجولات، لبرامج الجداول
alt-tournament-games = سجلات مباريات بطولة
tournament-exported = { $count ->
    [zero] لا سجلات من بطولة **{ $name }**.
    [one] سجل مباراة واحدة من بطولة **{ $name }**.
    [two] سجلّا مباراتين من بطولة **{ $name }**.
    [few] سجلات { $count } مباريات من بطولة **{ $name }**.
    [many] سجلات { $count } مباراة من بطولة **{ $name }**.
   *[other] سجلات { $count } مباراة من بطولة **{ $name }**.
}
export-goes-on = لا يتسع هذا الملف للباقي. لإرساله: زر **التالي**.

## Private questions and answers.

tournament-confirm-withdrawal = انسحاب من بطولة **{ $name }**؟ كل مباراة لك لم تنتهِ تُحتسب خسارة، ولا يمكنك الانضمام من جديد. أما نتائجك السابقة فتبقى. لمواصلة اللعب يكفي إغلاق هذه الرسالة.
tournament-you-withdrew = غادرت بطولة **{ $name }**.
tournament-confirm-cancelling = إلغاء بطولة **{ $name }**؟ لا يفوز بها أحد ولا تُلعب جولات أخرى. تستمر مبارياتها الجارية مباريات عادية، وتبقى المصنَّفة منها مصنَّفة. **لا رجعة في ذلك.** لاستمرارها يكفي إغلاق هذه الرسالة.
tournament-confirm-cancelling-unstarted = إلغاء بطولة **{ $name }**؟ يُلغى تسجيل كل من انضم إليها. **لا رجعة في ذلك.** للإبقاء عليها يكفي إغلاق هذه الرسالة.
tournament-you-cancelled = أُلغيت بطولة **{ $name }** بطلب منك.

## Refusals.

tournament-not-manager = تتطلب إدارة البطولات إذن إدارة الفعاليات (`Manage Events`) أو إدارة الخادم (`Manage Server`). ويمكن للجميع بدء مباراة بالأمر `/play`.
tournament-needs-threads = لكل مباراة في البطولة سلسلة، ولا أستطيع فتح سلاسل هنا. المطلوب قناة نصية عادية لديّ فيها أذونات إرسال الرسائل (`Send Messages`) وإنشاء السلاسل العامة (`Create Public Threads`) والإرسال في السلاسل (`Send Messages in Threads`).
tournament-bad-name = عدد حروف اسم البطولة من 1 إلى { $limit }.
tournament-bad-rounds = عدد جولات النظام السويسري من 1 إلى { $limit }.
tournament-rounds-are-fixed = جولات الدوري الكامل بقدر ما يلزم ليواجه الكل الكل. يمكنك حذف الخيار `rounds` أو اختيار النظام السويسري في الخيار `format`.
tournament-foreign-option = لا ينطبق الخيار { $option } على لعبة { $game }. يُرجى حذفه.
tournament-too-many = بلغ هذا الخادم حد البطولات غير المنتهية، وهو { $limit }. يمكنك انتظار انتهاء إحداها، أو استخدام الأمر `/tournament cancel`.
tournament-name-taken = في هذا الخادم بطولة غير منتهية اسمها **{ $name }**. يُرجى اختيار اسم آخر.
tournament-gone = لم تعد تلك البطولة موجودة. لفتح بطولة جديدة: الأمر `/tournament create`.
tournament-is-over = انتهت بطولة **{ $name }**. لفتح بطولة جديدة: الأمر `/tournament create`.
tournament-has-started = بدأت بطولة **{ $name }** بالفعل. لعرض الترتيب: الأمر `/tournament standings`، وللانسحاب: الأمر `/tournament withdraw`.
tournament-not-started = لم تبدأ بطولة **{ $name }** بعد، فلا ترتيب لها. لعرض بطاقتها وزر **انضمام** يُرجى تكرار الأمر في { $place }.
tournament-barred = اللعب في هذا الخادم ممنوع عليك، فلا يمكنك الانضمام. يمكن لأحد المشرفين رفع المنع.
tournament-already-joined = انضممت بالفعل، وسيصلك تنبيه عند البدء. للخروج: زر **مغادرة**.
tournament-not-joined = لست من المشاركين في هذه البطولة. للمشاركة: زر **انضمام**.
tournament-full = بلغت هذه البطولة حد اللاعبين، وهو { $limit }. يمكنك الانضمام إذا غادر أحد.
tournament-not-organiser = بدء هذه البطولة لمن لديه إذن إدارة الفعاليات (`Manage Events`) أو إدارة الخادم (`Manage Server`)، أو للمنظّم: { $name }.
tournament-too-few-players = تحتاج البطولة إلى لاعبَين على الأقل. يمكنك الضغط على زر **ابدأ** بعد انضمام المزيد، وزر **انضمام** متاح لك أيضًا.
tournament-too-many-rounds = عدد الجولات ({ $wished }) لا يناسب عدد اللاعبين ({ $count })، إذ لا تتكرر أي مواجهة. يمكنك الانتظار حتى يبلغ عدد اللاعبين { $needed }، أو استخدام الأمر `/tournament cancel` ثم إنشاء البطولة من جديد بقيمة للخيار `rounds` لا تتجاوز { $most }.
tournament-may-not-cancel = إلغاء البطولة من حق منظّمها ومن لديه إذن إدارة الخادم (`Manage Server`). للانسحاب منها: الأمر `/tournament withdraw`.
tournament-none = لا توجد بطولة كهذه في هذا الخادم. لفتح بطولة: الأمر `/tournament create`.
tournament-none-entered = لست من المشاركين في بطولة كهذه هنا. للمشاركة: زر **انضمام** على بطاقة البطولة.
tournament-no-such-name = لم أجد بطولة بهذا الاسم. يمكنك الاختيار من القائمة أثناء الكتابة.
tournament-which = أي بطولة؟ المطلوب في الخيار `name` أحد الأسماء: { $names }.
tournament-no-games-yet = لم تنتهِ أي مباراة في هذه البطولة بعد. يمكنك المحاولة بعد انتهاء إحداها.
tournament-no-abort = لا يمكن للاعب إلغاء مباراة في بطولة. يمكنك استخدام الأمر `/resign` أو الأمر `/draw`، وللانسحاب من البطولة: الأمر `/tournament withdraw`.
option-tournament-starts = موعد انطلاقها تلقائيًا: مدة مثل `2h` أو `3d`، أو طابع زمني من ديسكورد
option-tournament-repeat = نشر البطولة التالية عند انطلاق الحالية، إلى أن تُلغى أو يتعذّر انطلاقها مرتين
choice-weekly = أسبوعيًا
tournament-invitation-timed = للمشاركة: زر **انضمام**. تنطلق البطولة تلقائيًا إذا انضم لاعبان على الأقل. الموعد: { $time } أي { $when }
tournament-state-called-off = لم تنطلق البطولة، لأن عدد المنضمين أقل من اثنين.
tournament-called-off = لن تنطلق بطولة **{ $name }**، لأن عدد المنضمين عند موعدها أقل من اثنين.
tournament-series-lapsed = توقف تكرار بطولة **{ $name }**، لأنها لم تنطلق مرتين متتاليتين. الأمر `/tournament create` يبدؤها من جديد.
tournament-series-blocked = لا أستطيع نشر النسخة التالية من بطولة **{ $name }**: في هذا الخادم بطولات غير منتهية كثيرة، أو بطولة بالاسم نفسه. توقف تكرارها، والأمر `/tournament create` يبدؤها من جديد.
tournament-series-cancelled = وسيتوقف تكرارها، وتُلغى أيضًا بطولة الأسبوع التالي إن نُشرت.
tournament-bad-start = تعذّرت قراءة ذلك موعدًا. الخيار `starts` يقبل مدة مثل `90m` أو `2h` أو `3d`، أو طابعًا زمنيًا من ديسكورد.
tournament-start-out-of-range = يجب أن يكون موعد الخيار `starts` في المستقبل، وخلال سنة.
tournament-results = بطولة **{ $name }**: نتائج الجولة { $round }
tournament-results-more = بقية المباريات في زر **الترتيب**.
tournament-result-won = الفوز من نصيب { $one } ضد { $other }
tournament-result-forfeit = الفوز بالانسحاب من نصيب { $one } ضد { $other }
tournament-result-drawn = تعادل في مباراة { $one } مع { $other }
tournament-result-none = لا نتيجة لمباراة { $one } مع { $other }
