/// How the game screen divides its window. The board's size depends on the window alone, so it
/// stays put while the words around it change.
public struct GameLayout: Equatable, Sendable {
    /// The words go beside the board, not above and below it.
    public let isWide: Bool
    /// There is room for one row of buttons only.
    public let isShort: Bool
    /// There is room for a move list beside the board.
    public let fitsList: Bool
    public let boardSide: Double
    /// The space above the seats, which brings the board nearer the thumb on a tall screen.
    public let topGap: Double

    /// `textScale` is 1 at the default Dynamic Type size.
    public init(width: Double, height: Double, textScale: Double, isFaceToFace: Bool = false) {
        let roomy = 150 + 150 * textScale
        isWide = width > height
        isShort = isWide ? height < 420 : height - roomy < min(width, 420)
        fitsList = isWide && height >= 600 && width >= 900
        let words = isFaceToFace ? 104 + 150 * textScale : isShort ? roomy - 52 : roomy
        boardSide =
            isWide ? min(height, width * 0.6) : min(width, max(height - words, height * 0.42))
        topGap = isWide || isFaceToFace ? 0 : max(0, height - boardSide - words) * 0.45
    }
}
