/// One step of painting, in points and colours. It needs no SwiftUI, so it can be tested anywhere.
public enum Mark: Equatable, Sendable {
    case fill(Outline, Filling)
    /// Its ends and corners are round. `dashes` alternate between line and gap.
    case stroke(Outline, Tint, width: Double, dashes: [Double] = [])
    case text(String, centre: Spot, size: Double, Tint, isBold: Bool = false)
}

public enum Outline: Equatable, Sendable {
    case circle(Spot, radius: Double)
    case line(Spot, Spot)
    /// A cubic Bézier curve: its start, two control points, and its end.
    case curve(Spot, Spot, Spot, Spot)
    case polygon([Spot])
    case box(corner: Spot, size: Spot, rounding: Double)
}

public enum Filling: Equatable, Sendable {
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
}
