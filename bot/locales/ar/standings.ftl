stats-none = لا مباريات منتهية هنا باسم { $name } بعد. الأمر `/challenge` يبدأ مباراة.
stats-heading = نتائج **{ $name }** هنا
stats-rating = **{ $game }**: التصنيف { $rating } بعد { $count ->
    [zero] { $count } مباراة مصنَّفة
    [one] مباراة مصنَّفة واحدة
    [two] مباراتين مصنَّفتين
    [few] { $count } مباريات مصنَّفة
    [many] { $count } مباراة مصنَّفة
   *[other] { $count } مباراة مصنَّفة
}
stats-no-rating = **{ $game }**: بلا تصنيف
stats-results = { $computer ->
    [yes] ضد الحاسوب: فوز { $won }، تعادل { $drawn }، خسارة { $lost }
   *[no] ضد اللاعبين: فوز { $won }، تعادل { $drawn }، خسارة { $lost }
}
stats-graph = يبيّن الرسم البياني التصنيف في { $game }.
option-stats-versus = احتساب المباريات ضد هذا الخصم فقط
stats-versus = نتائج **{ $name }** هنا ضد **{ $opponent }**
stats-versus-results = **{ $game }**: فوز { $won }، تعادل { $drawn }، خسارة { $lost }
stats-versus-none = لا مباريات منتهية هنا باسم { $name } ضد { $opponent }. الأمر `/challenge` يبدأ مباراة.
stats-versus-self = هذا هو الشخص نفسه مرتين. يُرجى اختيار خصم في الخيار `versus`، أو تركه فارغًا.

option-leaderboard-season = أي موسم (الافتراضي: الموسم الحالي)
leaderboard-season = { $over ->
    [yes] **الموسم { $season }** عند نهايته
   *[no] **الموسم { $season }**
}
leaderboard-button-season = الموسم { $season }
leaderboard-row = { $place }. { $entry }
leaderboard-own = المركز { $place } من نصيب { $entry }
leaderboard-provisional = تصنيفات مبدئية
leaderboard-no-such-season = هذا الخادم في الموسم { $season }. يمكنك اختياره أو اختيار موسم سابق.
leaderboard-entry = { $name } بتصنيف { $rating } بعد { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}
leaderboard-empty = { $over ->
    [yes] لم يكن لأحد تصنيف في هذه اللعبة.
   *[no] لا تصنيف لأحد هنا بعد. أول تصنيف يأتي بتحدّي لاعب بالأمر `/challenge`.
}
provisional = التصنيف الذي بجانبه علامة استفهام مبدئي: يحتاج إلى مزيد من المباريات الحديثة.
stats-tournaments-won = مرات الفوز بالبطولات: { $count }
