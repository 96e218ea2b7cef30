import SwiftUI

/// The colour sets of Assets.xcassets, each with a light and a dark value.
extension Color {
    static var paper: Color { Color("Paper") }
    static var panel: Color { Color("Panel") }
    static var brand: Color { Color("AccentColor") }
    static var onBrand: Color { Color("OnBrand") }
    static var highlight: Color { Color("Highlight") }
    static var notice: Color { Color("Notice") }
    static var gold: Color { Color("Gold") }
    static var onGold: Color { Color("OnGold") }
    static var alarm: Color { Color("Alarm") }
}
