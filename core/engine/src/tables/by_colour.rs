/// Makes a table for each colour, given the colour's index. If their lists of weights are equal they
/// share one table, which takes half the room in the processor's cache. The memory is never freed.
pub(super) fn by_colour<T>(lists: [&[i16]; 2], make: impl Fn(usize) -> T) -> [&'static T; 2] {
    let black: &T = Box::leak(Box::new(make(0)));
    if lists[0] == lists[1] {
        return [black, black];
    }
    let white = Box::leak(Box::new(make(1)));
    [black, white]
}
