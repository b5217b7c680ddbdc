package glassay.catalogue.lighting;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.ScriptBuilder.floats;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
import static glassay.catalogue.kit.TileGrid.showingAlpha;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The terms of the lighting equation, on a square at z = 0 that faces the eye. */
public final class LightingPictures {
    private static final int MATERIAL = 0xFF80C0FF;
    private static final int LIGHT = 0x80FFC0FF;

    /** Light 0 shines along -z, and every colour is black. */
    private static final Drawing DARK = (gl, box) -> {
        gl.glEnable(GL_LIGHTING);
        gl.glEnable(GL_LIGHT0);
        gl.glDisable(GL_COLOR_MATERIAL);
        gl.glNormal3f(0, 0, 1);
        gl.glLightModelfv(GL_LIGHT_MODEL_AMBIENT, components(BLACK), 0);
        for (int term : List.of(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR)) {
            term(gl, term, BLACK, BLACK);
        }
        material(gl, GL_EMISSION, BLACK);
        light(gl, GL_POSITION, 0, 0, 1, 0);
    };

    private LightingPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        addTerms(cases);
        addLights(cases);
        addUnusualValues(cases);
        addShading(cases);
    }

    private static void addTerms(Cases cases) {
        cases.addPicture("transform.normals", TransformPictureRules.NORMALS, grid -> {
            grid.setUp(LightingPictures::showNormals);
            Drawing reset = (gl, box) -> {
                gl.glDisable(GL_NORMALIZE);
                gl.glDisable(GL_RESCALE_NORMAL);
                gl.glLoadIdentity();
                gl.glNormal3f(0.6f, 0, 0.8f);
            };
            grid.variants(reset, FILL)
                    .tile("of unit length", NO_CALLS)
                    .same("short and normalised", (gl, box) -> {
                        gl.glNormal3f(0.3f, 0, 0.4f);
                        gl.glEnable(GL_NORMALIZE);
                    })
                    .same("scaled and rescaled", (gl, box) -> {
                        gl.glScalef(2, 2, 2);
                        gl.glEnable(GL_RESCALE_NORMAL);
                    })
                    .tile("short", (gl, box) -> gl.glNormal3x(3 * ONE / 10, 0, 4 * ONE / 10))
                    .same("scaled", (gl, box) -> gl.glScalef(2, 2, 2))
                    .tile("turned", (gl, box) -> gl.glRotatef(90, 0, 0, 1))
                    .tile("stretched and normalised", (gl, box) -> {
                        gl.glScalef(1, 1, 4);
                        gl.glEnable(GL_NORMALIZE);
                    });
        });

        cases.addPicture("lighting.terms", LightingPictureRules.LIGHTING, grid -> {
            grid.variants(DARK, FILL)
                    .tile("no light", NO_CALLS)
                    .same("a light behind the surface", (gl, box) -> {
                        term(gl, GL_DIFFUSE, WHITE, WHITE);
                        term(gl, GL_SPECULAR, WHITE, WHITE);
                        gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 1);
                        light(gl, GL_POSITION, 0.8f, 0, -0.6f, 0);
                    })
                    .tile("emission", (gl, box) -> material(gl, GL_EMISSION, MATERIAL))
                    .tile("the scene's ambient", (gl, box) -> {
                        material(gl, GL_AMBIENT, MATERIAL);
                        gl.glLightModelfv(GL_LIGHT_MODEL_AMBIENT, components(LIGHT), 0);
                    })
                    .same("a light's ambient", (gl, box) -> term(gl, GL_AMBIENT, MATERIAL, LIGHT))
                    .same("diffuse, head on", (gl, box) -> term(gl, GL_DIFFUSE, MATERIAL, LIGHT))
                    .same("specular, head on", (gl, box) -> term(gl, GL_SPECULAR, MATERIAL, LIGHT))
                    .tile("diffuse, at a slant", (gl, box) -> {
                        term(gl, GL_DIFFUSE, MATERIAL, LIGHT);
                        light(gl, GL_POSITION, 0, 3.5f, 2, 0);
                    })
                    .same("placed by the model-view matrix of its time", (gl, box) -> {
                        term(gl, GL_DIFFUSE, MATERIAL, LIGHT);
                        gl.glRotatef(60, 1, 0, 0);
                        light(gl, GL_POSITION, 0, 0, 1, 0);
                        gl.glLoadIdentity();
                    })
                    .tile("diffuse, from a place", (gl, box) -> {
                        term(gl, GL_DIFFUSE, WHITE, WHITE);
                        light(gl, GL_POSITION, 1, 1, 1, 1);
                    })
                    .tile("a sum of terms", (gl, box) -> {
                        material(gl, GL_EMISSION, 0x404000FF);
                        term(gl, GL_AMBIENT, 0x004040FF, WHITE);
                        term(gl, GL_DIFFUSE, 0x004000FF, WHITE);
                        term(gl, GL_SPECULAR, 0x000040FF, WHITE);
                    });
            // The cosine between the normal and the half vector is 0.894.
            grid.tiles(List.of(0, 4, 12, 128), shininess -> "shininess " + shininess, shininess -> (gl, box) -> {
                DARK.draw(gl, box);
                term(gl, GL_SPECULAR, WHITE, WHITE);
                light(gl, GL_POSITION, 0.8f, 0, 0.6f, 0);
                gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, shininess);
                gl.fill();
            });
        });

        cases.addPicture("lighting.alpha", LightingPictureRules.LIT_ALPHA, grid -> {
            grid.tiles(
                    List.of(0x00, 0xFF),
                    alpha -> "diffuse alpha " + alpha,
                    alpha -> showingAlpha(DARK.then((gl, box) -> material(gl, GL_DIFFUSE, alpha))
                            .then(FILL)));
        });
    }

    private static void addLights(Cases cases) {
        cases.addPicture("lighting.each-light", LightingPictureRules.LIGHTING, grid -> {
            List<Integer> colors = List.of(RED, GREEN, BLUE, YELLOW, MAGENTA, CYAN, WHITE, 0xFF8000FF);
            grid.setUp(gl -> {
                DARK.draw(gl, Box.EMPTY);
                gl.glDisable(GL_LIGHT0);
                material(gl, GL_DIFFUSE, WHITE);
                colors.forEach(
                        color -> gl.glLightfv(GL_LIGHT0 + colors.indexOf(color), GL_DIFFUSE, components(color), 0));
            });
            grid.tiles(
                    IntStream.range(0, colors.size()).boxed().toList(),
                    light -> "light " + light,
                    light -> (gl, box) -> gl.with(GL_LIGHT0 + light, gl::fill));
        });

        // Each corner is 3 away from the light.
        cases.addPicture("lighting.attenuation", LightingPictureRules.LIGHTING, grid -> {
            Drawing lamp = DARK.then((gl, box) -> {
                term(gl, GL_AMBIENT, WHITE, WHITE);
                light(gl, GL_POSITION, 0, 0, (float) Math.sqrt(7), 1);
            });
            grid.variants(lamp, FILL)
                    .tile("none", (gl, box) -> attenuate(gl, 1, 0, 0))
                    .same("of a light at infinity", (gl, box) -> {
                        attenuate(gl, 2, 1, 1);
                        light(gl, GL_POSITION, 0, 0, 1, 0);
                    })
                    .tile("constant", (gl, box) -> attenuate(gl, 1.3f, 0, 0))
                    .tile("linear", (gl, box) -> attenuate(gl, 0, 0.6f, 0))
                    .same("all three", (gl, box) -> attenuate(gl, 0.6f, 0.2f, 0.6f / 9))
                    .tile("quadratic", (gl, box) -> attenuate(gl, 0, 0, 0.6f));
        });

        // The light is over the upper right corner. The next two are 45 degrees off its axis, and the last 55.
        cases.addPicture("lighting.spots", LightingPictureRules.LIGHTING, grid -> {
            Drawing lamp = DARK.then((gl, box) -> {
                term(gl, GL_AMBIENT, WHITE, WHITE);
                light(gl, GL_POSITION, 1, 1, 2, 1);
                light(gl, GL_SPOT_DIRECTION, 0, 0, -3);
            });
            grid.variants(lamp, FILL)
                    .tile("no cone", (gl, box) -> cone(gl, 180, 4))
                    .same("a wide cone", (gl, box) -> cone(gl, 70, 0))
                    .tile("three corners in the cone", (gl, box) -> cone(gl, 50, 0))
                    .tile("one corner in the cone", (gl, box) -> cone(gl, 30, 0))
                    .tile("an exponent", (gl, box) -> cone(gl, 90, 2))
                    .tile("aimed by the model-view matrix of its time", (gl, box) -> {
                        cone(gl, 20, 0);
                        gl.glRotatef(45, 0, 1, 0);
                        light(gl, GL_SPOT_DIRECTION, 0, 0, -1);
                        gl.glLoadIdentity();
                    });
        });

        // A red light in front and a green one behind. The left half is wound anticlockwise and the right half
        // clockwise.
        cases.addPicture("lighting.two-sides", LightingPictureRules.TWO_SIDES, grid -> {
            grid.setUp(gl -> {
                DARK.draw(gl, Box.EMPTY);
                term(gl, GL_DIFFUSE, WHITE, RED);
                gl.glLightfv(GL_LIGHT1, GL_POSITION, new float[] {0, 0, -1, 0}, 0);
                gl.glLightfv(GL_LIGHT1, GL_DIFFUSE, components(GREEN), 0);
                gl.glEnable(GL_LIGHT1);
            });
            Drawing halves = (gl, box) -> {
                gl.rectangle(-1, -1, 0, 1);
                gl.rectangle(1, -1, 0, 1);
            };
            grid.variants((gl, box) -> sides(gl, 1, GL_CCW), halves)
                    .tile("one side", (gl, box) -> sides(gl, 0, GL_CCW))
                    .tile("two sides", NO_CALLS)
                    .tile("two sides, clockwise in front", (gl, box) -> sides(gl, 1, GL_CW));
            Drawing point = (gl, box) -> gl.draw(GL_POINTS, 2, 0.125f, 0.125f);
            grid.variantsOf(halves.then((gl, box) -> gl.clear(BLACK)).then(point))
                    .tile("a point after a back face", (gl, box) -> sides(gl, 1, GL_CCW))
                    .same("a point, clockwise in front", (gl, box) -> sides(gl, 1, GL_CW))
                    .fault("the back colour", (gl, box) -> gl.glNormal3f(0, 0, -1));
        });

        // Ambient light is red and diffuse light is green.
        cases.addPicture("lighting.color-material", LightingPictureRules.COLOR_MATERIAL, grid -> {
            Drawing lit = DARK.then((gl, box) -> {
                term(gl, GL_AMBIENT, 0x202020FF, RED);
                term(gl, GL_DIFFUSE, 0x202020FF, GREEN);
                gl.color(WHITE);
            });
            grid.variantsAfter(lit)
                    .tile("off", FILL)
                    .tile("the current colour", (gl, box) -> gl.with(GL_COLOR_MATERIAL, () -> gl.fill(0xFF80FFFF)))
                    .same("kept once it is off again", (gl, box) -> {
                        gl.with(GL_COLOR_MATERIAL, () -> gl.color(0xFF80FFFF));
                        gl.fill(BLUE);
                    })
                    .tile(
                            "a colour array",
                            (gl, box) ->
                                    gl.with(GL_COLOR_MATERIAL, () -> gl.withColors(gl::fill, RED, GREEN, BLUE, WHITE)));
        });

        // Red is 3 on the left and 0 on the right. Clamped first, it falls across the whole tile.
        cases.addPicture("lighting.clamping", LightingPictureRules.COLOR_CLAMP, grid -> {
            Drawing late = (gl, box) -> {
                gl.glDisable(GL_LIGHTING);
                gl.fill(RED);
                gl.withColors(() -> gl.rectangle(1 / 3f, -1, 1, 1), RED, BLACK, RED, BLACK);
            };
            grid.tile("lit", (gl, box) -> {
                        DARK.draw(gl, box);
                        material(gl, GL_DIFFUSE, WHITE);
                        light(gl, GL_DIFFUSE, 3, 0, 0, 1);
                        gl.glNormalPointer(GL_FLOAT, 0, floats(0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0));
                        gl.withArray(GL_NORMAL_ARRAY, gl::fill);
                    })
                    .same("unlit", (gl, box) -> {
                        gl.glDisable(GL_LIGHTING);
                        gl.glColorPointer(4, GL_FLOAT, 0, floats(3, 0, 0, 1, 0, 0, 0, 1, 3, 0, 0, 1, 0, 0, 0, 1));
                        gl.withArray(GL_COLOR_ARRAY, gl::fill);
                    })
                    .fault("clamped after interpolation", late);
        });
    }

    private static void addUnusualValues(Cases cases) {
        cases.addPicture(
                "lighting.unbounded-colors",
                LightingPictureRules.LIGHTING,
                grid -> grid.variants(DARK, FILL)
                        .tile("a negative light", (gl, box) -> {
                            material(gl, GL_EMISSION, WHITE);
                            material(gl, GL_DIFFUSE, WHITE);
                            light(gl, GL_DIFFUSE, -0.5f, -1, 0, 1);
                        })
                        .same("a material of 1024", (gl, box) -> {
                            gl.glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, new float[] {1024, 0, 1024, 1}, 0);
                            light(gl, GL_DIFFUSE, 1 / 2048f, 1, 1 / 512f, 1);
                        })
                        .fault("the light is clamped", (gl, box) -> material(gl, GL_EMISSION, WHITE))
                        .fault("the material is clamped", NO_CALLS));

        cases.addPicture("lighting.homogeneous", LightingPictureRules.HOMOGENEOUS, grid -> {
            Drawing lamp = DARK.then((gl, box) -> {
                term(gl, GL_DIFFUSE, WHITE, WHITE);
                attenuate(gl, 0, 1, 0);
                light(gl, GL_POSITION, 1, 1, 1, 1);
            });
            Function<Float, Drawing> lightAt = w -> (gl, box) -> light(gl, GL_POSITION, 2, 2, 2, w);
            grid.variantsAfter(lamp)
                    .tile("every w is 1", FILL)
                    .same("the light's w is 2", lightAt.apply(2f).then(FILL))
                    .same(
                            "each vertex's w is 2",
                            (gl, box) ->
                                    gl.draw(GL_TRIANGLE_STRIP, 4, -2, -2, 0, 2, 2, -2, 0, 2, -2, 2, 0, 2, 2, 2, 0, 2))
                    .fault("the light's w is taken as 1", lightAt.apply(1f).then(FILL));
        });

        cases.addPicture("lighting.directional-spot", LightingPictureRules.DIRECTIONAL_SPOT, grid -> {
            Drawing lamp = DARK.then((gl, box) -> {
                term(gl, GL_DIFFUSE, WHITE, WHITE);
                cone(gl, 30, 0);
            });
            grid.variants(lamp, FILL)
                    .tile("aimed along its rays", (gl, box) -> light(gl, GL_SPOT_DIRECTION, 0, 0, -1))
                    .tile("aimed across them", (gl, box) -> light(gl, GL_SPOT_DIRECTION, 1, 0, -1));
        });

        // The normal faces the light, but not the half vector.
        cases.addPicture("lighting.zero-power", LightingPictureRules.ZERO_POWER, grid -> {
            Drawing averted = DARK.then((gl, box) -> {
                term(gl, GL_SPECULAR, WHITE, WHITE);
                light(gl, GL_POSITION, 1, 0, 0, 0);
                gl.glNormal3f(0.28f, 0, -0.96f);
            });
            grid.variants(averted, FILL)
                    .tile("shininess 0", (gl, box) -> gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 0))
                    .tile("shininess 1", (gl, box) -> gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 1));
        });
    }

    private static void addShading(Cases cases) {
        // The red light is near, so the position of the vertex matters as well as its normal.
        cases.addPicture("lighting.flat", LightingPictureRules.FLAT_SHADING, grid -> {
            grid.tileSize(16);
            grid.setUp(gl -> {
                showNormals(gl);
                light(gl, GL_POSITION, 2, 1, 0, 1);
                gl.glEnableClientState(GL_NORMAL_ARRAY);
            });
            Drawing normals = (gl, box) -> {
                gl.glShadeModel(GL_FLAT);
                gl.glNormalPointer(GL_FLOAT, 0, floats(0, 0, 1, 0.6f, 0.8f, 0, 1, 0, 0, 0, 1, 0));
            };
            for (int mode :
                    List.of(GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN, GL_LINES, GL_LINE_STRIP, GL_LINE_LOOP)) {
                Drawing draw = (gl, box) -> gl.draw(mode, 2, -0.7f, -0.7f, 0.7f, -0.7f, -0.7f, 0.7f, 0.7f, 0.7f);
                grid.variants(normals, draw)
                        .tile(TokenNames.name(Command.DRAW_ARRAYS, mode), NO_CALLS)
                        .fault("shaded smoothly", (gl, box) -> gl.glShadeModel(GL_SMOOTH))
                        .fault(
                                "the first vertex's normal",
                                (gl, box) ->
                                        gl.glNormalPointer(GL_FLOAT, 0, floats(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)));
            }
        });

        // Each of the 256 values gets a pixel, or a component of one.
        Cases bytes = cases.under("byte-colors")
                .showing(LightingPictureRules.BYTE_COLOR)
                .before(ScriptBuilder::beginScene);
        bytes.add("current", gl -> {
            for (int value = 0; value < 64; value++) {
                gl.glColor4ub((byte) value, (byte) (64 + value), (byte) (128 + value), (byte) (192 + value));
                gl.drawBox(value, 0, 1, 1);
            }
            gl.readPixels(0, 0, 64, 1);
        });
        bytes.add("array", gl -> {
            float[] centres = new float[2 * 256];
            IntStream.range(0, 256).forEach(i -> {
                centres[2 * i] = i % 64 + 0.5f;
                centres[2 * i + 1] = (i >> 6) + 0.5f;
            });
            int[] values =
                    IntStream.range(0, 4 * 256).map(i -> i / 4 + 64 * (i % 4)).toArray();
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, ScriptBuilder.bytes(values));
            gl.withArray(GL_COLOR_ARRAY, () -> gl.draw(GL_POINTS, 2, centres));
            gl.readPixels(0, 0, 64, 4);
        });

        cases.on(Cases.RGB565).addPicture("alpha-bits", LightingPictureRules.ALPHA_BITS, grid -> {
            grid.setUp(gl -> gl.blend(GL_SRC_ALPHA, GL_ZERO));
            for (int thirds : List.of(1, 2)) {
                grid.tile(thirds + " of 3", (gl, box) -> gl.fill(transparent(WHITE) | 0x55 * thirds))
                        .fault("one bit", (gl, box) -> gl.fill(thirds == 1 ? transparent(WHITE) : WHITE));
            }
        });
    }

    /** Lights whose red, green and blue are the x, y and z of a normal. */
    public static void showNormals(ScriptBuilder gl) {
        DARK.draw(gl, Box.EMPTY);
        material(gl, GL_DIFFUSE, WHITE);
        for (int axis = 0; axis < 3; axis++) {
            float[] along = new float[4];
            along[axis] = 1;
            gl.glLightfv(GL_LIGHT0 + axis, GL_POSITION, along, 0);
            gl.glLightfv(GL_LIGHT0 + axis, GL_DIFFUSE, along, 0);
            gl.glEnable(GL_LIGHT0 + axis);
        }
    }

    private static void sides(ScriptBuilder gl, int twoSided, int front) {
        gl.glLightModelf(GL_LIGHT_MODEL_TWO_SIDE, twoSided);
        gl.glFrontFace(front);
    }

    private static void cone(ScriptBuilder gl, float cutoff, float exponent) {
        gl.glLightf(GL_LIGHT0, GL_SPOT_CUTOFF, cutoff);
        gl.glLightf(GL_LIGHT0, GL_SPOT_EXPONENT, exponent);
    }

    private static void attenuate(ScriptBuilder gl, float constant, float linear, float quadratic) {
        gl.glLightf(GL_LIGHT0, GL_CONSTANT_ATTENUATION, constant);
        gl.glLightf(GL_LIGHT0, GL_LINEAR_ATTENUATION, linear);
        gl.glLightf(GL_LIGHT0, GL_QUADRATIC_ATTENUATION, quadratic);
    }

    private static void term(ScriptBuilder gl, int pname, int material, int light) {
        material(gl, pname, material);
        light(gl, pname, components(light));
    }

    private static void material(ScriptBuilder gl, int pname, int color) {
        gl.glMaterialfv(GL_FRONT_AND_BACK, pname, components(color), 0);
    }

    private static void light(ScriptBuilder gl, int pname, float... values) {
        gl.glLightfv(GL_LIGHT0, pname, values, 0);
    }
}
