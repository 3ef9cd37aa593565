## Alt text.

alt-game = { $variant }.
alt-to-place = { $side ->
    [white] الدور على الأبيض في وضع الأحجار.
   *[black] الدور على الأسود في وضع الأحجار.
}
alt-to-move = { $side ->
    [white] الدور على الأبيض.
   *[black] الدور على الأسود.
}
alt-to-chain = { $side ->
    [white] للأبيض أن يأكل مرة أخرى أو يتوقف.
   *[black] للأسود أن يأكل مرة أخرى أو يتوقف.
}
alt-won = { $side ->
    [white] فاز الأبيض.
   *[black] فاز الأسود.
}
alt-drawn = تعادل.
alt-last-turn = { $side ->
    [white] آخر دور، للأبيض: { $moves }.
   *[black] آخر دور، للأسود: { $moves }.
}
alt-barrier = { $side ->
    [white] حاجز الأبيض: { $squares }.
   *[black] حاجز الأسود: { $squares }.
}
alt-on-board = { $side ->
    [white] للأبيض
   *[black] للأسود
} { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجران
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} على الرقعة: { $squares }.
alt-none-on-board = { $side ->
    [white] لا أحجار للأبيض على الرقعة.
   *[black] لا أحجار للأسود على الرقعة.
}
alt-in-hand = { $side ->
    [white] في يد الأبيض
   *[black] في يد الأسود
} { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجران
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
}.
alt-suggested = المقترح: { $moves }.
alt-played = ما لُعب: { $moves }.
alt-expected = المتوقع بعد النقلة المقترحة: { $moves }.
alt-captured = الأحجار المأكولة: { $squares }.
alt-flipped = الأحجار المقلوبة: { $squares }.
alt-deciding = الأحجار الحاسمة: { $squares }.
alt-threatened = الأحجار المهدَّدة: { $squares }.
alt-selected = الاختيار: { $squares }.
alt-capturing-targets = { $game ->
    [mingmang] يقلب أحجارًا بالذهاب إلى: { $squares }.
   *[seega] يأكل أحجارًا بالذهاب إلى: { $squares }.
}
alt-targets = يستطيع الذهاب إلى: { $squares }.
alt-span = من { $from } إلى { $to }
alt-move = نقلة من { $from } إلى { $to }
alt-placement = حجر على { $square }
alt-stop = توقّف
alt-and-more = { $items } وغيرها

alt-empty-graph = رسم بياني فارغ.
alt-rating-graph = التصنيف خلال { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}: الأول { $first }، والأحدث { $latest }، والأدنى { $lowest }، والأعلى { $highest }.
alt-advantage-graph = الأفضلية خلال { $turns ->
    [zero] { $turns } دور
    [one] دور واحد
    [two] دورين
    [few] { $turns } أدوار
    [many] { $turns } دورًا
   *[other] { $turns } دور
}. في النهاية:
alt-marker = العلامة { $number }، الدور { $turn }:
alt-level = الكفّتان متعادلتان.
alt-ahead = { $side ->
    [white] الأبيض متقدم بنسبة { $percent } في المئة.
   *[black] الأسود متقدم بنسبة { $percent } في المئة.
}
alt-record = سجل المباراة
alt-replay = عرض متحرك لمباراة { $variant } من { $count ->
    [zero] { $count } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $count } نقلات
    [many] { $count } نقلة
   *[other] { $count } نقلة
}.

## The key under a text board.

key-pieces = الأسود `X` · الأبيض `O`
key-vacated = خانة الانطلاق { $sign }
key-captured = مأكول { $sign }
key-moved = تحرَّك { $sign }
key-deciding = حاسم { $sign }
key-placed = وُضع { $sign }
key-flipped = مقلوب { $sign }
key-threatened = مهدَّد { $sign }
key-played = ما لُعب { $sign }
key-expected = المتوقع بعد ذلك { $sign }
key-suggested = مقترح { $sign }
key-target = وجهة ممكنة { $sign }
key-capturing-target = { $game ->
    [mingmang] وجهة تقلب أحجارًا { $sign }
   *[seega] وجهة تأكل أحجارًا { $sign }
}
key-selected = مختار { $sign }
alt-reply = الرد الذي يعاقبها: { $moves }.
key-reply = { $sign } الرد
