import Foundation
import GomokuKit

/// Marks as SVG, the nearest that Linux comes to a screenshot.
enum Picture {
    static func save(_ name: String, size: Spot, _ groups: [String]) throws {
        let folder = sharedTests.appendingPathComponent("../ios/GomokuKit/Generated/Pictures")
            .standardized
        let svg =
            "<svg xmlns='http://www.w3.org/2000/svg' width='\(size.x)' height='\(size.y)'>\(groups.joined())</svg>"
        try FileStorage(folder: folder).write(Data(svg.utf8), to: "\(name).svg")
    }

    static func group(_ marks: [Mark], at corner: Spot = .zero) -> String {
        "<g transform='translate(\(corner.x) \(corner.y))'>\(marks.map(element).joined())</g>"
    }

    private static func element(_ mark: Mark) -> String {
        switch mark {
        case .fill(let outline, .solid(let tint)):
            return "<\(shape(outline)) fill='\(css(tint))'/>"
        case .fill(let outline, .linear(let tints, let from, let to)):
            return fill(
                outline, "linear", tints, "x1='\(from.x)' y1='\(from.y)' x2='\(to.x)' y2='\(to.y)'")
        case .fill(let outline, .radial(let tints, let centre, let from, let to)):
            return fill(
                outline, "radial", tints, "cx='\(centre.x)' cy='\(centre.y)' fr='\(from)' r='\(to)'"
            )
        case .stroke(let outline, let tint, let width, let dashes):
            let pattern = dashes.isEmpty ? "none" : "\(dashes[0]) \(dashes[1])"
            let style =
                "stroke-linecap='round' stroke-linejoin='round' stroke-dasharray='\(pattern)'"
            return
                "<\(shape(outline)) fill='none' stroke='\(css(tint))' stroke-width='\(width)' \(style)/>"
        case .text(let text, let centre, let size, let tint, let isBold):
            let font =
                "font-family='sans-serif' font-size='\(size)' font-weight='\(isBold ? 700 : 400)'"
            return
                "<text x='\(centre.x)' y='\(centre.y + size * 0.35)' text-anchor='middle' \(font) fill='\(css(tint))'>\(text)</text>"
        }
    }

    private static func fill(_ outline: Outline, _ kind: String, _ tints: [Tint], _ place: String)
        -> String
    {
        let id = UUID().uuidString
        let stops = tints.enumerated().map {
            "<stop offset='\(Double($0) / Double(tints.count - 1))' stop-color='\(css($1))'/>"
        }
        return
            "<\(kind)Gradient id='\(id)' gradientUnits='userSpaceOnUse' \(place)>\(stops.joined())</\(kind)Gradient>"
            + "<\(shape(outline)) fill='url(#\(id))'/>"
    }

    private static func shape(_ outline: Outline) -> String {
        switch outline {
        case .circle(let centre, let radius):
            "circle cx='\(centre.x)' cy='\(centre.y)' r='\(radius)'"
        case .line(let a, let b): "path d='M\(a.x) \(a.y) L\(b.x) \(b.y)'"
        case .curve(let a, let b, let c, let d):
            "path d='M\(a.x) \(a.y) C\(b.x) \(b.y) \(c.x) \(c.y) \(d.x) \(d.y)'"
        case .polygon(let corners):
            "polygon points='\(corners.map { "\($0.x),\($0.y)" }.joined(separator: " "))'"
        case .box(let corner, let size, let rounding):
            "rect x='\(corner.x)' y='\(corner.y)' width='\(size.x)' height='\(size.y)' rx='\(rounding)'"
        }
    }

    private static func css(_ tint: Tint) -> String {
        "rgba(\(Int(tint.red * 255)),\(Int(tint.green * 255)),\(Int(tint.blue * 255)),\(tint.opacity))"
    }
}
