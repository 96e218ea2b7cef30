import GomokuCore

/// The layers of a board, from the bottom up: `surface`, a `stone` on each point, and `overlay`.
public struct BoardDrawing: Sendable {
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
        grid(isDark: isDark) + coordinates + marks(areUnderStones: true)
    }

    /// The side of the square that holds a stone and its shadow.
    public var stoneSide: Double { cell * 1.4 }

    public func stone(_ colour: Colour) -> [Mark] {
        Materials.stone(colour, at: Spot(repeating: stoneSide / 2), radius: radius)
    }

    /// The marks on the stones, and the ghost stone under the finger or awaiting its second tap.
    public func overlay(aim: Crossing?) -> [Mark] {
        let target = board.points.first { $0.point == aim ?? board.pending }
        let marks: [Mark] = self.marks(areUnderStones: false)
        guard let target, let colour = board.nextStone else { return marks }
        return marks + ghost(colour, on: target)
    }

    /// The whole of a board, to share.
    public var picture: [Mark] {
        surface(isDark: false) + stones + overlay(aim: nil)
    }

    private var stones: [Mark] {
        let stones: [[Mark]] = board.points.compactMap { view in
            view.stone.map { Materials.stone($0, at: geometry.centre(view.point), radius: radius) }
        }
        return stones.flatMap { $0 }
    }

    private func grid(isDark: Bool) -> [Mark] {
        let (near, far) = (geometry.margin, geometry.side - geometry.margin)
        let ink = Tint.ink.faded(0.75)
        var marks = Materials.wood(size: Spot(repeating: geometry.side), isDark: isDark)
        for line in 1...geometry.lines {
            let at = near + Double(line - 1) * cell
            let width = max(0.5, cell / 36) * (line == 1 || line == geometry.lines ? 2 : 1)
            marks.append(.stroke(.line(Spot(near, at), Spot(far, at)), ink, width: width))
            marks.append(.stroke(.line(Spot(at, near), Spot(at, far)), ink, width: width))
        }
        return marks
            + board.starPoints.map {
                .fill(.circle(geometry.centre($0), radius: cell * 0.11), .solid(.ink))
            }
    }

    private var coordinates: [Mark] {
        let size = min(cell * 0.42, 15)
        return (0..<geometry.lines).flatMap { line -> [Mark] in
            let crossing = geometry.centre(column: line, row: line)
            let below = Spot(crossing.x, geometry.side - cell * 0.39)
            return [
                .text(board.columns[line], centre: below, size: size, .ink),
                .text(board.rows[line], centre: Spot(cell * 0.36, crossing.y), size: size, .ink),
            ]
        }
    }

    private func marks(areUnderStones: Bool) -> [Mark] {
        let wanted = board.marks.filter {
            if case .barred = $0 { areUnderStones } else { !areUnderStones }
        }
        return wanted.flatMap(MarkDrawing(geometry: geometry).draw)
    }

    /// Cross-hairs, a ghost stone, and its coordinate clear of the finger.
    private func ghost(_ colour: Colour, on target: PointView) -> [Mark] {
        let centre = geometry.centre(target.point)
        let tint: Tint = target.stone == nil && target.warning == nil ? .guide : .accent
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
