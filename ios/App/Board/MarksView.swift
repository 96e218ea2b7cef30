import GomokuCore
import GomokuKit
import SwiftUI

/// Draws a list of marks. It is decoration as far as VoiceOver is concerned.
struct MarksView: View {
    let marks: [Mark]
    let size: Spot

    var body: some View {
        let marks: [Mark] = self.marks
        Canvas { (context: inout GraphicsContext, _: CGSize) in
            for mark in marks { mark.draw(in: context) }
        }
        .frame(width: CGFloat(size.x), height: CGFloat(size.y))
        .accessibilityHidden(true)
    }
}

struct StoneIcon: View {
    let colour: Colour?

    var body: some View {
        MarksView(marks: Materials.icon(colour, side: 32), size: Spot(32, 32))
    }
}

struct SketchPicture: View {
    let sketch: Sketch
    var width: Double = 64
    @Environment(\.colorScheme) private var scheme: ColorScheme

    var body: some View {
        let painter = Painter(sketch.drawing, width: width, isDark: scheme == .dark)
        MarksView(marks: painter.marks, size: painter.size)
            .clipShape(RoundedRectangle(cornerRadius: 8))
    }
}

extension Mark {
    fileprivate func draw(in context: GraphicsContext) {
        switch self {
        case .fill(let outline, let filling):
            context.fill(outline.path, with: filling.shading)
        case .stroke(let outline, let tint, let width, let dashes):
            let style = StrokeStyle(
                lineWidth: CGFloat(width), lineCap: .round, lineJoin: .round,
                dash: dashes.map { CGFloat($0) })
            context.stroke(outline.path, with: .color(tint.color), style: style)
        case .text(let text, let centre, let size, let tint, let isBold):
            let font: Font = Font.system(size: CGFloat(size), weight: isBold ? .bold : .regular)
            let label: Text = Text(verbatim: text).font(font).foregroundStyle(tint.color)
            context.draw(label, at: centre.cgPoint)
        }
    }
}

extension Outline {
    fileprivate var path: Path {
        var path = Path()
        switch self {
        case .circle(let centre, let radius):
            path.addEllipse(
                in: CGRect(
                    origin: (centre - radius).cgPoint, size: Spot(repeating: 2 * radius).cgSize))
        case .line(let start, let end):
            path.move(to: start.cgPoint)
            path.addLine(to: end.cgPoint)
        case .curve(let start, let first, let second, let end):
            path.move(to: start.cgPoint)
            path.addCurve(to: end.cgPoint, control1: first.cgPoint, control2: second.cgPoint)
        case .polygon(let corners):
            path.addLines(corners.map { $0.cgPoint })
            path.closeSubpath()
        case .box(let corner, let size, let rounding):
            path = Path(
                roundedRect: CGRect(origin: corner.cgPoint, size: size.cgSize),
                cornerRadius: CGFloat(rounding))
        }
        return path
    }
}

extension Filling {
    fileprivate var shading: GraphicsContext.Shading {
        switch self {
        case .solid(let tint):
            return .color(tint.color)
        case .linear(let tints, let start, let end):
            return .linearGradient(
                Gradient(colors: tints.map { $0.color }), startPoint: start.cgPoint,
                endPoint: end.cgPoint)
        case .radial(let tints, let centre, let inner, let outer):
            return .radialGradient(
                Gradient(colors: tints.map { $0.color }), center: centre.cgPoint,
                startRadius: CGFloat(inner), endRadius: CGFloat(outer))
        }
    }
}

extension Tint {
    fileprivate var color: Color { Color(red: red, green: green, blue: blue, opacity: opacity) }
}

extension SIMD2 where Scalar == Double {
    var cgPoint: CGPoint { CGPoint(x: x, y: y) }
    fileprivate var cgSize: CGSize { CGSize(width: x, height: y) }
}
