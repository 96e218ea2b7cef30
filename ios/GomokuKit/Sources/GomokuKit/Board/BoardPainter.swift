import GomokuCore

/// The layers of a board, from the bottom up: `surface`, the `stones`, and `overlay`.
public struct BoardPainter: Sendable {
    public let geometry: BoardGeometry
    private let board: BoardView
    private var cell: Double { geometry.cell }
    private var radius: Double { cell * Materials.stoneRadius }

    public init(_ board: BoardView, side: Double) {
        self.board = board
        self.geometry = BoardGeometry(lines: Int(board.size), side: side)
    }

    /// The points from the top left, as VoiceOver should read them.
    public var readingOrder: [PointView] {
        board.points.sorted { ($1.point.row, $0.point.column) < ($0.point.row, $1.point.column) }
    }

    public func surface(isDark: Bool) -> [Mark] {
        painter(board.drawing.surface, isDark: isDark).marks
    }

    /// The side of the square that holds a stone and its shadow.
    public var stoneSide: Double { cell * 1.4 }

    /// Each stone in a square of its own, so that it can arrive by itself.
    public var stones: [Crossing: [Mark]] {
        let layer: Painter = painter(board.drawing.stones)
        let middle = Spot(repeating: stoneSide / 2)
        var stones: [Crossing: [Mark]] = [:]
        for case .stones(let centres, let radius, let colour) in board.drawing.stones.figures {
            let stone: [Mark] = Materials.stone(colour, at: middle, radius: layer.length(radius))
            for crossing in centres.map(layer.place).compactMap(geometry.nearest) {
                stones[crossing] = stone
            }
        }
        return stones
    }

    /// The marks on the stones, and the ghost stone under the finger or awaiting its second tap.
    public func overlay(aim: Crossing?) -> [Mark] {
        let target = board.points.first { $0.point == aim ?? board.pending }
        let marks: [Mark] = painter(board.drawing.marks).marks
        guard let target, let colour = board.nextStone else { return marks }
        return marks + ghost(colour, on: target)
    }

    /// The whole of a board, to share.
    public var picture: [Mark] {
        surface(isDark: false) + painter(board.drawing.stones).marks + overlay(aim: nil)
    }

    private func painter(_ layer: Drawing, isDark: Bool = false) -> Painter {
        Painter(layer, size: Spot(repeating: geometry.side), isDark: isDark)
    }

    /// Cross-hairs, a ghost stone, and its coordinate clear of the finger.
    private func ghost(_ colour: Colour, on target: PointView) -> [Mark] {
        let centre = geometry.centre(target.point)
        let isWelcome: Bool = target.stone == nil && target.warning == nil
        let tint: Tint = Materials.tint(isWelcome ? .guide : .accent)
        let (near, far) = (geometry.margin, geometry.side - geometry.margin)
        var marks: [Mark] = [
            .stroke(.line(Spot(near, centre.y), Spot(far, centre.y)), tint, width: cell / 12),
            .stroke(.line(Spot(centre.x, near), Spot(centre.x, far)), tint, width: cell / 12),
        ]
        if target.stone == nil {
            marks += Materials.stone(colour, at: centre, radius: radius, opacity: 0.75)
        }

        let words: String = target.warning ?? target.name
        let tag = Spot(Double(words.count) * 11 + 20, 30)
        let clearance = cell / 2 + 44
        // Near the top there is no room above, so it goes to the side that has more.
        let aside = Spot(centre.x < geometry.side / 2 ? clearance : -clearance, 0)
        let wanted: Spot = centre + (centre.y > clearance + tag.y / 2 ? Spot(0, -clearance) : aside)
        let place: Spot = pointwiseMax(tag / 2, pointwiseMin(wanted, geometry.side - tag / 2))
        return marks + [
            .stroke(.circle(centre, radius: cell * 0.56), tint, width: cell / 12),
            .fill(.box(corner: place - tag / 2, size: tag, rounding: tag.y / 2), .solid(tint)),
            .text(words, centre: place, size: 18, .white, isBold: true),
        ]
    }
}
