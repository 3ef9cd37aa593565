## /puzzle, and the daily post.

command-puzzle = حلّ لغز قريب من تصنيفك في الألغاز، أو لغز اليوم
option-puzzle-game = أي لعبة (الافتراضي: أيّ من اللعبتين)
option-daily = لغز اليوم بدلًا من ذلك، وهو واحد للجميع ويُحسب في الأيام المتتالية
option-puzzle-channel = نشر لغز اليوم في هذه القناة، مرة كل يوم وبلا تنبيه
option-puzzle-channel-off = إيقاف نشر لغز اليوم
button-solve = حلّ اللغز
button-solution = الحل
button-skip-puzzle = لغز آخر
button-daily = لغز اليوم

setting-puzzle-channel = قناة الألغاز `puzzle-channel`: يُنشر لغز اليوم في { $channel } إن كان لي إذن بعرضها والكتابة فيها؛ ويوقفه الخيار `puzzle-channel-off`
puzzle-channel-closed = لا أستطيع النشر في { $channel }. يلزمني هناك إذن عرض القناة (`View Channel`) وإذن إرسال الرسائل (`Send Messages`)، أو يمكن اختيار قناة أخرى.
setting-no-puzzle-channel = قناة الألغاز `puzzle-channel`: **لا توجد**، فلا يُنشر لغز اليوم

puzzle-title = لغز
puzzle-daily-title = لغز اليوم، { $date }
puzzle-daily-other-game = لغز اليوم واحد للجميع، وهو من اللعبة الأخرى. للحصول على لغز من اللعبة التي اخترتها يمكنك حذف الخيار `daily`.
puzzle-post-private = زر **حلّ اللغز** يفتحه لك وحدك.
puzzle-gone = لم يعد هذا اللغز في مجموعتي. الأمر `/puzzle` يعطيك غيره.

## The task.

puzzle-side = { $side ->
    [white] الدور على الأبيض.
   *[black] الدور على الأسود.
}
puzzle-goal-win = **المطلوب: الفوز بالمباراة.**
puzzle-goal-gain = { $game ->
    [mingmang] { $count ->
        [zero] **المطلوب: قلب أحجار بعدد ما يُقلب من أحجارك.**
        [one] **المطلوب: قلب حجر واحد على الأقل زيادةً على ما يُقلب من أحجارك.**
        [two] **المطلوب: قلب حجرين على الأقل زيادةً على ما يُقلب من أحجارك.**
        [few] **المطلوب: قلب { $count } أحجار على الأقل زيادةً على ما يُقلب من أحجارك.**
        [many] **المطلوب: قلب { $count } حجرًا على الأقل زيادةً على ما يُقلب من أحجارك.**
       *[other] **المطلوب: قلب { $count } حجر على الأقل زيادةً على ما يُقلب من أحجارك.**
    }
   *[seega] { $count ->
        [zero] **المطلوب: أكل أحجار بعدد ما يؤكل من أحجارك.**
        [one] **المطلوب: أكل حجر واحد على الأقل زيادةً على ما يؤكل من أحجارك.**
        [two] **المطلوب: أكل حجرين على الأقل زيادةً على ما يؤكل من أحجارك.**
        [few] **المطلوب: أكل { $count } أحجار على الأقل زيادةً على ما يؤكل من أحجارك.**
        [many] **المطلوب: أكل { $count } حجرًا على الأقل زيادةً على ما يؤكل من أحجارك.**
       *[other] **المطلوب: أكل { $count } حجر على الأقل زيادةً على ما يؤكل من أحجارك.**
    }
}
puzzle-turns = { $turns ->
    [zero] ليس لك **أي دور**.
    [one] لك **دور واحد**.
    [two] لك **دوران**.
    [few] لك **{ $turns } أدوار**.
    [many] لك **{ $turns } دورًا**.
   *[other] لك **{ $turns } دور**.
}
puzzle-reckoning = تُعدّ الأحجار بعد الرد على دورك الأخير.
puzzle-win-solves = والفوز بالمباراة خلال أدوارك يحلّ اللغز أيضًا.
puzzle-four-left = من لم يبق له إلا أربعة أحجار يخسر.
puzzle-chains = للحجر الذي أكل أن يأكل ثانية في الدور نفسه.

## Solving.

puzzle-turn = الدور { $turn } من { $turns }.
puzzle-right = صحيح، وللحل بقية.
puzzle-wrong = ليس هذا هو الحل. وهذا ما يحدث بعده:
puzzle-slower = يُرجَّح أن يفوز هذا بالمباراة أيضًا، لكنه أبطأ من المطلوب في اللغز. لا يُحسب خطأً، والمطلوب: طريق أسرع.
puzzle-out-of-turns = { $to_win ->
    [yes] انتهت أدوارك ولم يتحقق الفوز.
   *[no] انتهت أدوارك ولم يتحقق المكسب المطلوب.
}
puzzle-out-of-reach = { $count ->
    [zero] بعد هذا لا يمكنك ضمان المطلوب، ولم يبق دور.
    [one] بعد هذا لا يمكنك ضمان المطلوب في الدور الباقي.
    [two] بعد هذا لا يمكنك ضمان المطلوب في الدورين الباقيين.
    [few] بعد هذا لا يمكنك ضمان المطلوب في { $count } أدوار باقية.
    [many] بعد هذا لا يمكنك ضمان المطلوب في { $count } دورًا باقيًا.
   *[other] بعد هذا لا يمكنك ضمان المطلوب في { $count } دور باقٍ.
}
puzzle-hint = عليك تحريك الحجر على { $piece }.
puzzle-solved = تم الحل!
puzzle-solution = الحل، أمام أقوى دفاع:
puzzle-ideas = الفكرة: { $ideas }.

puzzle-at-stake = تصنيفك في الألغاز: { $rating } · تصنيف هذا اللغز: { $level }. الدور الخاطئ والتلميح وعرض الحل كلها تُحسب إخفاقًا.
puzzle-rated = تصنيفك في الألغاز: { $change }
puzzle-unrated = تصنيفك في الألغاز: { $rating } · حُسب هذا اللغز من قبل، فلا يُحسب ثانية.
puzzle-streak = { $count ->
    [zero] لا أيام متتالية.
    [one] أيامك المتتالية: يوم واحد.
    [two] أيامك المتتالية: يومان.
    [few] أيامك المتتالية: { $count } أيام.
    [many] أيامك المتتالية: { $count } يومًا.
   *[other] أيامك المتتالية: { $count } يوم.
}
puzzle-day-open = حلّ هذا اللغز دون زر **الحل** يُحسب في أيامك المتتالية، مهما تعددت المحاولات.
puzzle-day-shown = عُرض عليك الحل، فلا يُحسب هذا اليوم في أيامك المتتالية.
puzzle-day-done = تم حل لغز اليوم. موعد التالي: { $when }
puzzle-past-day-done = تم حل لغز ذلك اليوم.

idea-barrier = بناء حاجز
idea-row = إكمال صف
idea-sacrifice = تضحية
idea-forced-opening = فتح إجباري
idea-blockade = حصار
idea-zugzwang = حرمان الخصم من رد سليم
idea-fork = تهديد مزدوج
idea-trap = فخ لا مهرب منه
idea-chain = أكل متتابع
idea-double-capture = { $game ->
    [mingmang] قلب في اتجاهين
   *[seega] أكل مزدوج
}
idea-long-flip = قلب خط طويل
idea-exchange = تبادل أحجار
idea-centre = خانة الوسط الآمنة
idea-best-capture = { $game ->
    [mingmang] اختيار نقلة القلب الصحيحة
   *[seega] اختيار الأكل الصحيح
}
idea-declined-capture = { $game ->
    [mingmang] ترك فرصة لقلب أحجار
   *[seega] ترك أكل متاح
}
idea-quiet-move = نقلة هادئة
puzzle-solvers = عدد من حلّوه في هذا الخادم: { $count }
