import Foundation
import GomokuCore
import Testing

@testable import GomokuKit

/// Each test also leaves its drawing in `Generated/Pictures/`, for a person to look at.
@MainActor
struct DrawingTests {
    private let middleGame = "same-screen g7 h8 h6 f8 g8 g9 i7 h7 f6 h10 i11 h9 h11 f9 i9"

    /// The surface and the overlay of a 13×13 board on which a cell is 28.
    private func draw(
        _ name: String, after words: String, aim: Crossing? = nil, isDark: Bool = false
    ) throws -> [Mark] {
        let painter = BoardPainter(try Phone(after: words).board, side: 406)
        let (surface, overlay) = (painter.surface(isDark: isDark), painter.overlay(aim: aim))
        let stones = painter.stones.map { (crossing, stone) in
            Picture.group(stone, at: painter.geometry.centre(crossing) - painter.stoneSide / 2)
        }
        try Picture.save(
            name, size: Spot(406, 406), [Picture.group(surface)] + stones + [Picture.group(overlay)]
        )
        return surface + overlay
    }

    private func texts(_ marks: [Mark]) -> [(text: String, centre: Spot)] {
        marks.compactMap {
            if case .text(let text, let centre, _, _, _) = $0 { (text, centre) } else { nil }
        }
    }

    private func strokes(_ marks: [Mark], _ paint: Paint) -> [Outline] {
        let wanted = Materials.tint(paint)
        return marks.compactMap {
            if case .stroke(let outline, wanted, _, _) = $0 { rounded(outline) } else { nil }
        }
    }

    /// Scaling from the core's units is not exact.
    private func rounded(_ outline: Outline) -> Outline {
        func round(_ spot: Spot) -> Spot { (spot * 1000).rounded(.toNearestOrEven) / 1000 }
        switch outline {
        case .line(let start, let end): return .line(round(start), round(end))
        case .box(let corner, let size, let rounding):
            return .box(
                corner: round(corner), size: round(size), rounding: round(Spot(rounding, 0)).x)
        default: return outline
        }
    }

    @Test func theGhostHasCrossHairsAndACoordinateAboveTheFinger() throws {
        let marks = try draw("ghost", after: middleGame, aim: Crossing(column: 9, row: 4))
        #expect(
            strokes(marks, .guide).prefix(2) == [
                .line(Spot(35, 259), Spot(371, 259)), .line(Spot(287, 35), Spot(287, 371)),
            ])
        #expect(texts(marks).last! == ("j5", Spot(287, 201)))
    }

    @Test func theCoordinateStaysOnTheBoard() throws {
        let painter = BoardPainter(try Phone(after: "same-screen").game.board, side: 280)
        for view in painter.readingOrder {
            let marks = painter.overlay(aim: view.point)
            let tags = marks.compactMap {
                if case .fill(.box(let corner, let size, _), _) = $0 {
                    (corner, corner + size)
                } else {
                    nil
                }
            }
            let (start, end) = try #require(tags.first)
            #expect(texts(marks).last?.text == view.name && start.min() >= 0 && end.max() <= 280)
        }
    }

    @Test func aWinAndASixEachGetTheirLine() throws {
        let won = try draw("result-dark", after: "\(middleGame) e9 i8 d9", isDark: true)
        #expect(strokes(won, .accent) == [.line(Spot(119, 147), Spot(231, 147))])
        let six = try draw("six", after: "same-screen c7 d6 d7 e8 e7 f6 g7 g8 h7 h6 f7")
        #expect(strokes(six, .overline) == [.line(Spot(91, 203), Spot(231, 203))])
    }

    @Test func threatsDifferInShapeAndTheGhostWarnsOfSix() throws {
        let words = "same-screen c7 d9 d7 e10 e7 f11 g7 j4 h7 k4 k9 l5 l9 l6 j11 b2 j10 c2 threats"
        let marks = try draw("threats", after: words, aim: Crossing(column: 5, row: 6))
        #expect(strokes(marks, .whiteThreat).contains(.line(Spot(119, 147), Spot(175, 91))))
        #expect(
            strokes(marks, .blackThreat).contains { if case .polygon = $0 { true } else { false } })
        #expect(texts(marks).last?.text == "f7 · six, no win")
    }

    @Test func aReviewNumbersItsStonesAndChartsItsFaults() throws {
        let words =
            "same-screen g7 a1 h7 a2 i7 a13 j7 m1 k7 review all-moves next next next"
        let marks = try draw("review", after: words)
        #expect(texts(marks).suffix(2).map(\.text) == ["9", "6"])
        let chart = try #require(Phone(after: words).study?.chart)
        let drawn = ChartPainter(chart, size: Spot(300, 52)).marks(isDark: false)
        try Picture.save("chart", size: Spot(300, 52), [Picture.group(drawn)])
        let red = Materials.tint(.accent)
        let dots = drawn.filter { if case .fill(_, .solid(red)) = $0 { true } else { false } }
        #expect(dots.count == chart.faults.count && !dots.isEmpty)
    }

    @Test func proShadesTheBarredSquare() throws {
        let marks = try draw("pro", after: "same-screen-options opening-pro start g7 h8")
        #expect(
            strokes(marks, .ink) == [
                .box(corner: Spot(133, 133), size: Spot(140, 140), rounding: 7)
            ])
    }

    @Test func eachStoneIsPaintedOnItsOwnPoint() throws {
        let board = try Phone(after: middleGame).board
        let taken = board.points.filter { $0.stone != nil }.map(\.point)
        #expect(Set(BoardPainter(board, side: 280).stones.keys) == Set(taken))
    }

    @Test func voiceOverReadsFromTheTopLeft() throws {
        let names = BoardPainter(try Phone(after: "same-screen").game.board, side: 280).readingOrder
            .map(\.name)
        #expect(names.count == 169 && names.prefix(2) == ["a13", "b13"] && names.last == "m1")
    }

    @Test func theSmallPicturesHoldTheirStones() throws {
        func stones(_ marks: [Mark]) -> Int {
            marks.filter { if case .fill(_, .radial(_, _, 0, _)) = $0 { true } else { false } }
                .count
        }
        let screen = try Phone(after: middleGame + " back").screen
        let home = try #require(Mirror(reflecting: screen).descendant(0, 0) as? HomeView)
        let puzzle = try #require(home.daily?.sketch)
        let banner = Painter(puzzle.drawing, width: 392, isDark: false).marks
        let thumbnail = Painter(home.saved[0].sketch.drawing, width: 64, isDark: false).marks
        let centres = puzzle.drawing.figures.flatMap { (figure: Figure) -> [Location] in
            if case .stones(let centres, _, _) = figure { centres } else { [] }
        }
        #expect(stones(banner) == centres.count && !centres.isEmpty)
        #expect(stones(thumbnail) == 15)
        let icons = zip(0..., [Colour.black, .white, nil]).map {
            Picture.group(Materials.icon($1, side: 30), at: Spot(100 + 40 * Double($0), 260))
        }
        try Picture.save(
            "home", size: Spot(392, 392),
            [Picture.group(banner), Picture.group(thumbnail, at: Spot(10, 245))] + icons)
    }
}
