//! Reducing a drawing to a few colours. Plain areas keep theirs, so that a frame leaves no ghost
//! of the one before it, and the rest go to the smoothed edges.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// Colours that agree in the high six bits of each channel, numbered as they are first met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shade(u32);

/// How often each shade occurs.
pub struct Census {
    /// By the high bits, a shade's number plus one.
    numbers: Vec<u32>,
    tallies: Vec<Tally>,
}

struct Tally {
    pixels: usize,
    /// The shade's majority colour, and its lead in a Boyer-Moore vote.
    colour: Rgb,
    lead: usize,
    /// The nearest colour of the palette so far, and the square of the distance to it.
    nearest: u8,
    distance: usize,
}

pub struct Palette {
    colours: Vec<Rgb>,
    tallies: Vec<Tally>,
}

impl Default for Census {
    fn default() -> Census {
        Census { numbers: vec![0; 1 << 18], tallies: Vec::new() }
    }
}

impl Census {
    pub fn count(&mut self, colour @ Rgb(red, green, blue): Rgb, pixels: usize) -> Shade {
        let bits = (red as usize >> 2) << 12 | (green as usize >> 2) << 6 | (blue as usize >> 2);
        let number = &mut self.numbers[bits];
        if *number == 0 {
            self.tallies.push(Tally { pixels: 0, colour, lead: 0, nearest: 0, distance: 1 << 18 });
            *number = self.tallies.len() as u32;
        }
        let tally = &mut self.tallies[*number as usize - 1];
        tally.pixels += pixels;
        if tally.colour == colour {
            tally.lead += pixels;
        } else if tally.lead >= pixels {
            tally.lead -= pixels;
        } else {
            (tally.colour, tally.lead) = (colour, pixels - tally.lead);
        }
        Shade(*number - 1)
    }

    /// Up to `size` colours. Each is that of the shade which those before it serve worst.
    pub fn palette(mut self, size: u8) -> Palette {
        let mut colours = Vec::new();
        let mut next = self.tallies.iter().max_by_key(|tally| tally.pixels).map(|t| t.colour);
        for index in 0..size {
            let Some(chosen) = next.take() else { break };
            colours.push(chosen);
            let mut worst = 0;
            for tally in &mut self.tallies {
                let distance = distance(tally.colour, chosen);
                if distance < tally.distance {
                    (tally.nearest, tally.distance) = (index, distance);
                }
                let error = tally.distance as u64 * tally.pixels as u64;
                if error > worst {
                    (worst, next) = (error, Some(tally.colour));
                }
            }
        }
        Palette { colours, tallies: self.tallies }
    }
}

impl Palette {
    pub fn index(&self, shade: Shade) -> u8 {
        self.tallies[shade.0 as usize].nearest
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&Rgb(red, green, blue)| [red, green, blue]).collect()
    }
}

fn distance(a: Rgb, b: Rgb) -> usize {
    let (red, green, blue) =
        (a.0 as i32 - b.0 as i32, a.1 as i32 - b.1 as i32, a.2 as i32 - b.2 as i32);
    (red * red + green * green + blue * blue) as usize
}
