/// Builds a table for each colour by calling `make` with the colour's index. If the two lists of
/// weights are equal, both colours share one table, to save processor cache. The tables are leaked.
pub(super) fn by_colour<T>(lists: [&[i16]; 2], make: impl Fn(usize) -> T) -> [&'static T; 2] {
    let black: &T = Box::leak(Box::new(make(0)));
    if lists[0] == lists[1] {
        return [black, black];
    }
    let white = Box::leak(Box::new(make(1)));
    [black, white]
}
