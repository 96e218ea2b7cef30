import GomokuCore

/// Turns one of the core's drawings into the marks that fill a frame.
public struct Painter: Sendable {
    public let size: Spot
    private let drawing: Drawing
    private let isDark: Bool
    /// The frame's top left corner within its view.
    private let origin: Spot
    /// Points to a unit. Only locations use `x`, so a stretched dot stays round.
    private let scale: Spot

    /// A thinner line would all but vanish.
    private static let leastWidth: Double = 0.5

    init(_ drawing: Drawing, size: Spot, origin: Spot = .zero, isDark: Bool) {
        self.drawing = drawing
        self.size = size
        self.origin = origin
        self.isDark = isDark
        self.scale = size / Spot(Double(drawing.width), Double(drawing.height))
    }

    /// In a frame of the drawing's own shape.
    public init(_ drawing: Drawing, width: Double, isDark: Bool) {
        let height: Double = width * Double(drawing.height) / Double(drawing.width)
        self.init(drawing, size: Spot(width, height), isDark: isDark)
    }

    public var marks: [Mark] { drawing.figures.flatMap(paint) }

    func place(_ location: Location) -> Spot {
        origin + Spot(Double(location.x), Double(location.y)) * scale
    }

    func length(_ units: Int32) -> Double { Double(units) * scale.y }

    private func paint(_ figure: Figure) -> [Mark] {
        switch figure {
        case .wood:
            return Materials.wood(size: size, isDark: isDark)
        case .stones(let centres, let radius, let colour):
            return centres.flatMap {
                Materials.stone(colour, at: place($0), radius: length(radius))
            }
        case .grid(let near, let far, let xs, let ys, let pen):
            let upright: [Outline] = xs.map {
                line(Location(x: $0, y: near.y), Location(x: $0, y: far.y))
            }
            let level: [Outline] = ys.map {
                line(Location(x: near.x, y: $0), Location(x: far.x, y: $0))
            }
            return (upright + level).map { stroke($0, pen) }
        case .line(let start, let end, let pen):
            return [stroke(line(start, end), pen)]
        case .circle(let centre, let radius, let fill, let pen):
            return fillAndStroke(.circle(place(centre), radius: length(radius)), fill, pen)
        case .rectangle(let near, let far, let rounding, let fill, let pen):
            let box: Outline = .box(
                corner: place(near), size: place(far) - place(near), rounding: length(rounding))
            return fillAndStroke(box, fill, pen)
        case .polygon(let corners, let fill, let pen):
            return fillAndStroke(.polygon(corners.map(place)), fill, pen)
        case .text(let text, let centre, let size, let isBold, let paint):
            return [
                .text(text, centre: place(centre), size: length(size), tint(paint), isBold: isBold)
            ]
        }
    }

    private func line(_ start: Location, _ end: Location) -> Outline {
        .line(place(start), place(end))
    }

    private func fillAndStroke(_ outline: Outline, _ fill: Paint?, _ pen: Pen?) -> [Mark] {
        var marks: [Mark] = []
        if let fill { marks.append(.fill(outline, .solid(tint(fill)))) }
        if let pen { marks.append(stroke(outline, pen)) }
        return marks
    }

    private func stroke(_ outline: Outline, _ pen: Pen) -> Mark {
        let width: Double = max(length(pen.width), Self.leastWidth)
        let dashes: [Double] = pen.gap == 0 ? [] : [length(pen.dash), length(pen.gap)]
        return .stroke(outline, tint(pen.paint), width: width, dashes: dashes)
    }

    private func tint(_ paint: Paint) -> Tint { Materials.tint(paint, isDark: isDark) }
}
