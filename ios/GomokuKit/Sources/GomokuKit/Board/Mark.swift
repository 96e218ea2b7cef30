/// One step of a drawing. The board is a list of these, so that it can be tested with no SwiftUI.
public enum Mark: Equatable, Sendable {
    case fill(Figure, Paint)
    /// A solid stroke has round ends. `dashes` alternate between line and gap.
    case stroke(Figure, Tint, width: Double, dashes: [Double] = [])
    case text(String, centre: Spot, size: Double, Tint, isBold: Bool = false)
}

public enum Figure: Equatable, Sendable {
    case circle(Spot, radius: Double)
    case line(Spot, Spot)
    /// A cubic Bézier curve: its start, two control points, and its end.
    case curve(Spot, Spot, Spot, Spot)
    case polygon([Spot])
    case box(corner: Spot, size: Spot, rounding: Double)
}

public enum Paint: Equatable, Sendable {
    case solid(Tint)
    case linear([Tint], from: Spot, to: Spot)
    case radial([Tint], centre: Spot, from: Double, to: Double)
}

/// An sRGB colour, with each part from 0 to 1.
public struct Tint: Equatable, Sendable {
    public let red: Double
    public let green: Double
    public let blue: Double
    public private(set) var opacity: Double = 1

    init(_ hex: Int) {
        red = Double((hex >> 16) & 0xFF) / 255
        green = Double((hex >> 8) & 0xFF) / 255
        blue = Double(hex & 0xFF) / 255
    }

    func faded(_ opacity: Double) -> Tint {
        var tint = self
        tint.opacity = opacity
        return tint
    }

    static let white: Tint = Tint(0xFFFFFF)
    static let black: Tint = Tint(0x000000)
    static let grain: Tint = Tint(0x7A4A14)
    static let ink: Tint = Tint(0x3B2710)
    static let accent: Tint = Tint(0xD63324)
    static let guide: Tint = Tint(0x0F5643)
    static let opinion: Tint = Tint(0x0D3470)
    static let lesserOpinion: Tint = Tint(0x3A72B5)
    static let paleOpinion: Tint = Tint(0xE3EEFB)
    static let loss: Tint = Tint(0xA3170C)
    static let overline: Tint = Tint(0x2B8BEA)
    static let blackThreat: Tint = Tint(0xC84FE0)
    static let whiteThreat: Tint = Tint(0x0B5FC4)
}
