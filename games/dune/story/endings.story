# The endings, in the order of the gallery.

scene two-waters - garden dorrec
ends won 1000
prop jars -40 338
title Two Waters | Les deux eaux
en The treaty is made at the planted dune, and is not written down. Dorrec brings a measure of the Duke’s water; Bahira brings one from the lake; they go into the same bowl, and everybody present has to admit that you cannot tell which is which. Hard years are coming, harder than anyone there knows. But when the hawk is hunted across the sand, there will be a door in the south that opens. Both sides complain that you favour the other. You keep the post for life.
fr Le traité se conclut sur la dune plantée, et ne s’écrit pas. Dorrec apporte une mesure de l’eau du Duc, Bahira une mesure du lac ; on les verse dans le même bol, et chacun doit convenir qu’on ne les distingue plus. Des années dures s’annoncent, plus dures que nul ne l’imagine. Mais le jour où l’on traquera le faucon sur les sables, il y aura dans le sud une porte qui s’ouvrira. Chaque camp vous reproche de favoriser l’autre. Vous garderez la charge toute votre vie.

scene sand-name - worm tamsa
ends won 700
look night
title A Name in the Sand | Un nom de sable
en The Duke’s register lists you as lost in the course of duty, and Dorrec, who knows better, signs it. In Kharif you are called Counts-the-Wells. Your eyes take four years to turn. You quarrel with Tamsa, teach swimming on a dry floor, and come to feel that an open cup is slightly indecent. Once, from the back of a worm, you see the lamps of Arrakeen a long way off, and it takes you a moment to think what they are.
fr Le registre du Duc vous porte au nombre des pertes, et Dorrec, qui sait à quoi s’en tenir, le signe. À Kharif, on vous appelle Compte-les-Puits. Vos yeux mettent quatre ans à bleuir. Vous vous disputez avec Tamsa, vous enseignez la nage sur la pierre sèche, et une tasse sans couvercle finit par vous sembler un peu indécente. Une nuit, du dos d’un ver, vous apercevez très loin les lampes d’Arrakeen, et il vous faut un moment pour comprendre ce que c’est.

scene long-grass - garden bahira
ends won 700
look mirror right
title The Long Grass | L’herbe haute
en Dukes fall, and prophets come, and armies go by on the horizon; you hear about it later. You are on your knees, turning dew traps. The second dune takes nine years and the third only five. When Bahira dies you carry her to the lake yourself, and inherit the ladle. One morning when you are very old, a child runs in to say that something is wrong with the sky: a small grey thing, all by itself. You ask to be carried outside.
fr Des ducs tombent, des prophètes se lèvent, des armées passent à l’horizon ; vous l’apprenez après coup. Vous êtes à genoux, à tourner des pièges à rosée. La deuxième dune demande neuf ans, la troisième cinq seulement. À la mort de Bahira, vous la portez vous-même au lac, et vous héritez de la louche. Un matin de votre grand âge, un enfant accourt dire que le ciel a quelque chose : une petite tache grise, toute seule. Vous demandez qu’on vous porte dehors.

scene warden homecoming residency dorrec
if fremen>=50
ends won 500
look dawn
prop coffee -40 340
title Warden of the Wells | La garde des puits
en Your report runs to two pages and contains no map. The Duke reads it standing, asks one question, and makes you Warden of the Wells, with a cupboard of your own. You abolish eleven taxes. The Harkonnen will try again, by some other door, but they will not have the desert with them: on market days a woman with a scarred eyebrow leaves word of what is moving in the south. She never stays. She has, however, been seen to take coffee.
fr Votre rapport tient en deux pages et ne comporte pas de carte. Le Duc le lit debout, pose une seule question, et vous confie la garde des puits, avec un placard pour vous. Vous abolissez onze taxes. Les Harkonnen recommenceront, par une autre porte, mais ils n’auront pas le désert avec eux : les jours de marché, une femme au sourcil fendu vient dire ce qui bouge dans le sud. Elle ne reste jamais. On l’a toutefois vue accepter un café.

scene stranger homecoming erg
if fremen<=49
ends lost 250
look dusk mirror
title Paid in Full | Pour solde de tout compte
en They are scrupulous. You brought the danger and you helped to end it, and the two are found to weigh the same. You are given back your water to the drop, blindfolded, and led about for three nights; when you pull off the cloth, Arrakeen is in front of you and there is one set of footprints. The lake is safe. But when the Duke’s envoys go south they find no door, and when he needs friends, the desert is just a great deal of sand.
fr Ils sont scrupuleux. Vous avez apporté le danger, vous avez aidé à l’écarter : on juge que les deux se valent. On vous rend votre eau à la goutte près, on vous bande les yeux, on vous promène trois nuits ; quand vous ôtez le bandeau, Arrakeen est devant vous et il n’y a qu’une trace de pas. Le lac est sauf. Mais les envoyés du Duc ne trouveront pas de porte, et le jour où il lui faudra des amis, le désert ne sera que beaucoup de sable.

scene name-in-water - cistern bahira
ends lost 350
look night
prop jars -40 350
title Thirty-Five Litres | Trente-cinq litres
en It is not even cold. You lie in the channel with your shoulders wedged, and the grey water piles up against your back and finds its way over the side, into the sand. It takes twenty minutes, and Bahira holds your head and tells you the gossip. Your water cannot go into the lake, of course. They keep it in a jar by itself, on a ledge, with a lamp. The alliance that you came to make dies with you; but children are brought to see the jar.
fr Ce n’est même pas froid. Vous avez calé vos épaules dans la rigole ; l’eau grise s’amasse contre votre dos, déborde, et s’en va dans le sable. Cela dure vingt minutes, pendant lesquelles Bahira vous tient la tête et vous raconte les potins. Votre eau ne peut pas rejoindre le lac, bien entendu. On la garde à part, dans une jarre, sur une corniche, avec une lampe. L’alliance que vous veniez conclure meurt avec vous ; mais on amène les enfants voir la jarre.

scene bitter-water - storm
ends lost 100
look poison
prop band 0 338
title Bitter Water | L’eau amère
en It makes no sound, and the lake looks just the same. Bahira lowers a moth on a thread, and draws it up, and then she puts out the lamp. In the morning Kharif walks away into the desert, nine hundred people, not one of them looking at you. They have found a little cloth hawk on the stair. Within the month, every Atreides outpost south of the Wall is burning, and on Giedi Prime a fat man is sent a basket of oranges.
fr Cela ne fait aucun bruit, et le lac a tout à fait le même air. Bahira y descend une phalène au bout d’un fil, la remonte, puis souffle la lampe. Au matin, Kharif s’en va dans le désert, neuf cents personnes dont pas une ne vous regarde. On a trouvé dans l’escalier un petit faucon de drap. Avant la fin du mois, tous les postes Atréides brûlent au sud du Bouclier, et sur Giedi Prime un gros homme reçoit une corbeille d’oranges.

scene orangery - den vorsk
ends lost 50
look dusk
title The Orangery | L’orangerie
en Everything happens as he said, and a little sooner. You are made Comptroller of Waters under the restored government, and you do run it kindly, as far as the quotas allow. When Vorsk is strangled, you are given his room. You have not been south again; there is nothing there now. The tree does well. In the evenings you peel one, in a single ribbon, and breathe it in, and find that you do not really want the rest.
fr Tout arrive comme il l’avait dit, et un peu plus tôt. Le gouvernement restauré vous nomme au contrôle des eaux, et vous y mettez en effet de la bonté, dans la limite des quotas. Quand on étrangle Vorsk, vous héritez de son salon. Vous n’avez jamais revu le sud ; il n’y a plus rien là-bas. L’arbre se porte bien. Le soir, vous pelez une orange, d’un seul ruban, vous la respirez, et vous vous apercevez que le reste ne vous dit rien.

scene far-shore - city
ends lost 50
look night mirror right
prop trunk 0 338
title The Next Port | La prochaine escale
en There is always a next port. You turn out to have a gift for false manifests, and in six years you own a third of the ship. News of Arrakis reaches you late and in pieces: some trouble with the natives, then some trouble with the Duke. You threw away the compass long ago. But on wet planets, when the others run for shelter, you stay out on the landing field with your collar open, doing a sum in litres that never comes right.
fr Il y a toujours une prochaine escale. Vous vous découvrez un don pour les faux manifestes, et en six ans le tiers du vaisseau est à vous. Les nouvelles d’Arrakis vous arrivent tard, par morceaux : des ennuis avec les indigènes, puis des ennuis pour le Duc. Il y a longtemps que vous avez jeté la boussole. Mais sur les planètes humides, quand les autres courent s’abriter, vous restez sur le terrain, le col ouvert, à refaire en litres un compte qui ne tombe jamais juste.

scene linen - cell
ends lost 50
look night mirror
title The Fourteenth Cistern | La quatorzième citerne
en She does not hang you, in the end. You are put in a dry cistern under the Residency, with two cups a day, until there is time for a trial. Through the grating you can see a strip of sky, and on the fourth night you watch the two moons slide together in it. You shout until the guard comes. He is a decent man and promises to pass it on. Some days later the bells begin, and after that nobody brings the cups.
fr Elle ne vous pend pas, finalement. On vous descend dans une citerne vide, sous la Résidence, à deux tasses par jour, en attendant d’avoir le temps d’un procès. Par la grille, vous voyez une bande de ciel, et la quatrième nuit vous y regardez les deux lunes glisser l’une vers l’autre. Vous criez jusqu’à ce que le garde vienne. C’est un brave homme, il promet de transmettre. Quelques jours plus tard, le tocsin commence, et plus personne n’apporte les tasses.

scene milk-blade - sietch idrass
ends lost 50
look ember
title First Blood | Le premier sang
en It feels like being nudged in a crowd. You sit down on the rolled mats, and someone takes the bowl out of the way. Harun is staring at his hand; he had thought that it would help. “That was clumsy,” says Idrass, very quietly. They are already bringing the skins and the funnel, and you want to tell them not to hurry, that there was something about drums, and the moons. The lamps go up and up, like the inside of a shell.
fr On dirait un coup de coude dans la foule. Vous vous asseyez sur les nattes roulées, et quelqu’un écarte le bol. Harun regarde sa main ; il avait cru que cela le soulagerait. « C’était maladroit », dit Idrass, très bas. Déjà l’on apporte les outres et l’entonnoir, et vous voudriez leur dire de ne pas se presser, qu’il y avait une histoire de fûts, et de lunes. Les lampes montent, montent, comme l’intérieur d’un coquillage.

scene devoured - worm
ends lost 50
look ember mirror
title The Owner | Le propriétaire
en The sand goes soft, like a stair that is not there. Then there is a horizon on every side of you, and it has teeth, thousands of them, each as long as an arm and as clear as milk. You had expected darkness; nobody had told you about the glow, far down, or the great warm breath of cinnamon. Your last thought is a professional one. It is perfectly round, it is very deep, and it is the only well on Arrakis that you will not have to write up.
fr Le sable se dérobe, comme une marche qui manque. Puis l’horizon vous entoure de tous côtés, et il a des dents, par milliers, longues comme le bras, claires comme du lait. Vous attendiez du noir ; personne ne vous avait parlé de cette lueur, tout au fond, ni de cette grande haleine tiède de cannelle. Votre dernière pensée est professionnelle. C’est parfaitement rond, c’est très profond, et c’est le seul puits d’Arrakis sur lequel vous n’aurez pas de rapport à faire.

scene thirst - erg
ends lost 0
look salt haze
prop flask 55 330
title Dry | À sec
en You shake the flask once more, from politeness. The thirst itself stopped some time ago, and you feel light and rather clever. It seems a good idea to take off your boots and to stand them side by side. You lie down with your ear to the ground, and there it is at last, quite distinct, what you were sent here to find: all the water of Arrakis, a long way down, turning over in its sleep. By evening the wind has made the bed.
fr Vous secouez la gourde une dernière fois, par politesse. La soif a cessé depuis un moment, et vous vous sentez l’esprit léger, plutôt brillant. Il vous paraît judicieux d’ôter vos bottes et de les ranger côte à côte. Vous vous allongez, l’oreille contre le sol, et voici enfin, très distinct, ce qu’on vous envoyait chercher : toute l’eau d’Arrakis, loin en dessous, qui se retourne dans son sommeil. Le soir, le vent a refait le lit.
