/// A table for each colour, from its list of weights. Equal lists share one, which spares the cache.
pub(super) fn by_colour<T>(lists: [&[i16]; 2], make: impl Fn(usize) -> T) -> [&'static T; 2] {
    let black = &*Box::leak(Box::new(make(0)));
    [black, if lists[0] == lists[1] { black } else { Box::leak(Box::new(make(1))) }]
}
