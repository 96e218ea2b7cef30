import Foundation
import Testing

@testable import GomokuKit

struct TouchTests {
    /// What each report taps, and what it leaves the finger aiming at, as "tap/aim".
    private func follow(_ reports: TouchReport...) -> [String] {
        var finger = Finger()
        return reports.map {
            let tap = finger.follow($0, on: BoardGeometry(lines: 13, side: 290))
            return "\(tap?.name ?? "")/\(finger.aim?.name ?? "")"
        }
    }

    private let g7 = Spot(145, 145)
    private let a1 = Spot(25, 265)

    @Test func geometryMatchesTheSharedTable() throws {
        let rows = try commands(in: "touches.txt")
        #expect(!rows.isEmpty)
        for (_, row) in rows {
            let words = row.components(separatedBy: " ")
            let numbers = words.compactMap(Double.init)
            let geometry = BoardGeometry(lines: Int(numbers[0]), side: numbers[1])
            #expect(
                (geometry.nearest(Spot(numbers[2], numbers[3]))?.name ?? "none") == words[4],
                "\(row)")
        }
    }

    @MainActor @Test func aDoubleTapAcrossTheEdgeOfACellPlacesOneStone() throws {
        let phone = try Phone()
        phone.launch()
        phone.scheduler.settle()
        try phone.act("same-screen")
        for (point, x, pause) in [("g7", 100.0, 1_000), ("h7", 103.0, 120), ("k9", 180.0, 120)] {
            phone.model.touched(at: Spot(x, 100))
            try phone.act(point, pause: pause)
        }
        #expect(try phone.board.points.filter { $0.stone != nil }.map(\.name) == ["g7", "k9"])
    }

    @Test func aBoardWithNoSizeYetHasNoCrossings() {
        #expect(BoardGeometry(lines: 13, side: 0).nearest(.zero) == nil)
    }

    @Test func aStoneLandsWhereTheFingerLifts() {
        #expect(
            follow(.down(g7, fingers: 1), .moved(a1), .up(a1, fingers: 1)) == ["/g7", "/a1", "a1/"])
    }

    @Test func slidingOffTheGridPlacesNothing() {
        #expect(
            follow(.down(a1, fingers: 1), .moved(.zero), .up(.zero, fingers: 1)) == [
                "/a1", "/", "/",
            ])
    }

    @Test func aCancelledTouchPlacesNothing() {
        let seen = follow(
            .down(g7, fingers: 1), .cancelled(fingers: 1), .down(a1, fingers: 1),
            .up(a1, fingers: 1))
        #expect(seen == ["/g7", "/", "/a1", "a1/"])
    }

    @Test func aSecondFingerPlacesNothing() {
        let seen = follow(
            .down(g7, fingers: 1), .down(a1, fingers: 1), .up(a1, fingers: 1), .moved(g7),
            .up(g7, fingers: 1),
            .down(g7, fingers: 2), .up(g7, fingers: 2), .down(a1, fingers: 1), .up(a1, fingers: 1))
        #expect(seen == ["/g7", "/", "/", "/", "/", "/", "/", "/a1", "a1/"])
    }
}
