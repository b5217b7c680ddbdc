package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.calls.ArgumentValues.BITS;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.bytes;
import static glassay.catalogue.generated.random.RandomValues.composite;
import static glassay.catalogue.generated.random.RandomValues.dependent;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.operands;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderTarget;
import glassay.state.object.Texture;
import glassay.state.token.texture.ImageTarget;
import glassay.state.value.Box;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Operands for the commands that move pixels, fitted to the images that the bound textures have. */
record ImageArguments(ContextState state) {
    static final Arbitrary<ImageTarget> TARGET =
            oneIn(3, Arbitraries.of(ImageTarget.FACES), Arbitraries.just(ImageTarget.TEXTURE_2D));

    /** Few sizes, so that images often match. */
    static final Arbitrary<Integer> SIDE = Arbitraries.of(1, 2, 4, 4, 4, 8, 8, 16);

    private static final Arbitrary<Integer> LEVEL = oneIn(3, between(1, 3), Arbitraries.just(0));
    private static final Arbitrary<Integer> CORNER = Arbitraries.of(0, 0, 0, 1, 3);

    Arbitrary<List<Object>> of(Command command) {
        return composite(random -> random.next(of(command, random)));
    }

    Arbitrary<byte[]> pixels(PixelFormat format, int width, int height) {
        return bytes(format.byteSize(width, height, state.get(StateTable.UNPACK_ALIGNMENT)), BITS);
    }

    private Arbitrary<List<Object>> of(Command command, RandomSource random) {
        ImageTarget face = random.next(TARGET);
        Texture texture = state.texture(face.kind());
        int level = random.next(LEVEL);
        // Further levels and faces mostly suit the first image, so that textures become complete.
        Optional<Image> first = texture.image(texture.targets().get(0), 0).filter(unused -> !random.next(oneIn(3)));
        int width = first.map(image -> Image.levelSize(image.width(), level)).orElseGet(() -> random.next(SIDE));
        int height = first.map(image -> Image.levelSize(image.height(), level))
                .orElseGet(() -> face == ImageTarget.TEXTURE_2D ? random.next(SIDE) : width);
        Optional<Image> existing = texture.image(face, level);
        PixelFormat format = existing.or(() -> first)
                .map(Image::format)
                .filter(PixelFormat.class::isInstance)
                .map(PixelFormat.class::cast)
                .filter(unused -> !random.next(oneIn(4)))
                .orElseGet(() -> random.next(Arbitraries.of(PixelFormat.class)));
        Box part = random.next(part(
                existing.map(Image::width).orElse(1),
                existing.map(Image::height).orElse(1)));
        PalettedFormat paletted = random.next(Arbitraries.of(PalettedFormat.class));
        int target = face.code();
        int base = format.base().code();
        int x = part.x();
        int y = part.y();
        return switch (command) {
            case TEX_IMAGE ->
                operands(target, level, base, width, height, 0, base, format.type(), pixels(format, width, height));
            case TEX_SUB_IMAGE -> {
                Arbitrary<byte[]> pixels = pixels(format, part.width(), part.height());
                yield operands(target, level, x, y, part.width(), part.height(), base, format.type(), pixels);
            }
            case COPY_TEX_IMAGE -> operands(target, level, base, CORNER, CORNER, width, height, 0);
            case COPY_TEX_SUB_IMAGE -> operands(target, level, x, y, CORNER, CORNER, part.width(), part.height());
            case COMPRESSED_TEX_IMAGE -> {
                int size = (int) paletted.byteSize(width, height, level + 1);
                yield operands(target, -level, paletted.code(), width, height, 0, size, bytes(size, BITS));
            }
            case COMPRESSED_TEX_SUB_IMAGE -> {
                int size = (int) paletted.byteSize(part.width(), part.height(), 1);
                yield operands(
                        target, level, x, y, part.width(), part.height(), paletted.code(), size, bytes(size, BITS));
            }
            default -> read();
        };
    }

    private Arbitrary<List<Object>> read() {
        RenderTarget source = state.readTarget();
        return dependent(part(Math.min(source.width(), 12), Math.min(source.height(), 12)), box -> {
            long size = PixelFormat.RGBA_8888.byteSize(box.width(), box.height(), state.get(StateTable.PACK_ALIGNMENT));
            return operands(box.x(), box.y(), box.width(), box.height(), GL_RGBA, GL_UNSIGNED_BYTE, bytes(size, BITS));
        });
    }

    private static Arbitrary<Box> part(int width, int height) {
        return composite(random -> {
            int x = random.next(between(0, width / 2));
            int y = random.next(between(0, height / 2));
            return new Box(x, y, random.next(upTo(width - x)), random.next(upTo(height - y)));
        });
    }

    private static Arbitrary<Integer> upTo(int room) {
        return between(Math.min(1, room), room);
    }
}
